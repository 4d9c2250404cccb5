import { clsx } from "clsx";
import { iterateRevealedCards } from "../../../games/cards/computer-player.ts";
import type { RevealedCard } from "../../../games/cards/game.ts";
import type { App } from "../../bootstrap/app.ts";
import { Glyph } from "../common/glyph.tsx";
import { useApp, useSelector } from "../common/hooks.ts";

/** Shows, on a phone, whose turn it is and an enlarged copy of the last two revealed cards. */
export function CardPreview() {
  const { gameManager, messages } = useApp();
  const getView = () => gameManager.instance.value?.view;
  const isHidden = useSelector(() => !getView()?.table || getView()?.stage !== "play");
  const isComputerTurn = useSelector(() => getView()?.computerDifficulty !== undefined);
  return (
    <div id="card-preview" aria-hidden="true" hidden={isHidden}>
      <p class="turn-label">{useSelector(() => getView()?.turnLabel)}</p>
      <Card index={0} />
      <Card index={1} />
      <p>{!isComputerTurn && messages.value.page.tapHint}</p>
    </div>
  );
}

function Card({ index }: { index: number }) {
  const code = useSelector((app) => getPreview(app).cards[index]?.code);
  const isPair = useSelector((app) => getPreview(app).isPair);
  return (
    <span class={clsx("card", code !== undefined && (isPair ? "matched" : "face-up"))}>
      {code !== undefined && <Glyph code={code} />}
    </span>
  );
}

/** A pair remains until the next reveal. A mismatch remains until the screen hides it. */
function getPreview({ gameManager }: App) {
  const { view, runner } = gameManager.instance.value ?? {};
  const [secondCard, firstCard] = iterateRevealedCards(view && runner?.history.current.eventLog);
  const getFace = (card?: RevealedCard) => card && view?.table?.boxes[card.boxIndex]?.face;
  const faceUpCards = [firstCard, secondCard].filter((card) => getFace(card) === "up");
  const isPair =
    faceUpCards.length === 0 &&
    getFace(secondCard) !== "down" &&
    secondCard?.code === firstCard?.code;
  return { cards: isPair ? [firstCard, secondCard] : faceUpCards, isPair };
}
