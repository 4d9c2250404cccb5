import { clsx } from "clsx";
import { h, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { serializeUrlParams } from "../../../app/url-params.ts";
import { GAME_NAMES, type GameName } from "../../../games/game.ts";
import { GAMES, getGameTitle } from "../../../games/registry.ts";
import type { App } from "../../bootstrap/app.ts";
import { focusGame } from "../../input/focus.ts";
import { getElement } from "../common/dom.ts";
import { AppContext, useApp, useSelector } from "../common/hooks.ts";
import { installTranslationSupport } from "../common/translation-support.ts";
import { GameScreen, StatusLine } from "../screen/game-screen.tsx";
import { CardPreview } from "./card-preview.tsx";
import { DialogButton, Slot, ViewButton } from "./controls.tsx";
import { Notes, Notifications } from "./notes.tsx";
import { Toolbar } from "./toolbar.tsx";

/** Replaces the static markup of index.html with the page's only preact tree. */
export function renderPage(app: App): void {
  installTranslationSupport();
  // index.html's error listener still needs this element.
  const startupError = getElement("startup-error");
  document.body.replaceChildren();
  try {
    render(h(AppContext.Provider, { value: app }, <Page />), document.body);
  } finally {
    (document.getElementById("alerts") ?? document.body).prepend(startupError);
  }
}

const Page = () => (
  <>
    <Header />
    <main>
      <Monitor />
      <div id="alerts">
        <Notifications />
      </div>
      <CardPreview />
      <div id="lesson-panel">
        <Slot name="lesson" />
      </div>
      <div id="debugger-panel">
        <Slot name="classroom" />
      </div>
      <div id="sidebar">
        <div id="results-panel">
          <Slot name="results" />
        </div>
        <Notes />
        <StatusLine />
      </div>
    </main>
    <Toolbar />
    <Navigation />
    <Credit />
    <div id="dialogs">
      <Slot name="dialogs" />
    </div>
  </>
);

function Header() {
  const { language } = useApp().messages.value;
  const title = useSelector(({ router, gameManager }) =>
    getGameTitle({ game: router.gameName.value, source: gameManager.source.value }),
  );
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = title;
  }, [language, title]);
  return (
    <header>
      <h1 id="title" translate={false}>
        {title}
      </h1>
    </header>
  );
}

function Monitor() {
  const { monitor, scanlines } = useApp().settings.value;
  return (
    <div id="display">
      <div id="monitor" class={clsx(monitor, { scanlines })}>
        <GameScreen />
      </div>
    </div>
  );
}

/** Returns `undefined` for a standalone program, which belongs to neither game. */
const getActiveGame = ({ gameManager, router }: App): GameName | undefined =>
  gameManager.source.value?.isStandalone ? undefined : router.gameName.value;

const Navigation = () => (
  <nav id="navigation" aria-label={useApp().messages.value.page.navigation}>
    {GAME_NAMES.map((game) => (
      <GameLink key={game} game={game} />
    ))}
    <ViewButton view="classroom" />
    <DialogButton name="editor" />
  </nav>
);

function GameLink({ game }: { game: GameName }) {
  const { gameManager, router } = useApp();
  const { lang, rom } = router.urlParams.value;
  const urlParams = { game, lang, rom: gameManager.state.value?.suspendedGame ? {} : rom };
  const isActive = useSelector(getActiveGame) === game;
  function handleClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // In a frame without a URL, the browser would resolve `href` against the parent page.
    event.preventDefault();
    focusGame();
    void router.openUrl("followLink", urlParams);
  }
  return (
    <a
      href={serializeUrlParams(urlParams)}
      hidden={isActive}
      translate={false}
      onClick={handleClick}
    >
      {GAMES[game].title}
    </a>
  );
}

function Credit() {
  const { credits } = useApp().messages.value.page;
  const game = useSelector(getActiveGame);
  return <footer id="credits">{game && credits[game]}</footer>;
}
