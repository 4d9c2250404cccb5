import { toQuestions } from "../languages.ts";

export const lesson = {
  setUp: "Set up",
  setUpHint: "Choose Set up to begin.",
  showAnswer: "Show the answer",
  previous: "Previous step",
  next: "Next step",
  worksheet: "Worksheet",
  answers: "Answer sheet",
  studentName: "Name",
  duration: (minutes: number) => `${minutes} min`,
  introduction:
    "The listing is a reconstruction: we have the magazine’s description of the program, and not its text. Every step uses deal 1989. Predict first, and then try it.",

  steps: {
    deal: {
      title: "All play one deal",
      task: "Play this deal for five minutes. Then compare the third box of the top row with your neighbours.",
      questions: toQuestions({
        "The boxes were mixed at random. Will you all have the same symbol there? Why?":
          "Yes: ♥. RND is a formula. Line 40 starts it from the deal’s number, and the same start gives the same numbers.",
      }),
    },
    shuffle: {
      title: "The shuffle",
      task: "The pairs lie in order, and line 110 has just picked a number. Predict, and then choose Step.",
      questions: toQuestions({
        "Which boxes will line 120 change, and how?":
          "It swaps boxes 47 and 14, ≡ and ♀. The loop then does the same for every other box.",
      }),
    },
    edge: {
      title: "The edge beep",
      task: "The cursor is top left, and ← has just been pressed. Predict each line before you choose Step.",
      questions: toQuestions({
        "Which line notices the edge?":
          "Line 330 makes COLUMN -1, so line 360 jumps to the BEEP at 400.",
        "Where will the cursor be afterwards, and why?":
          "Where it was. Only line 390 changes CURSOR, and the jump skips it.",
      }),
    },
    miss: {
      title: "A miss, made a pair",
      task: "Two boxes have been turned, and line 480 is about to compare them.",
      questions: toQuestions({
        "Which line runs next?": "Line 510, the pause, since the symbols differ. Step to see it.",
        "The loop counts to 2500. What will DELAY! be after it?":
          "2501. NEXT adds one first, and stops when the count is past the end.",
        "Choose Last key, tap the box in row 4, column 5, and choose Run. How many sessions will that have cost in all?":
          "1. That box is the other ♥, and the miss never happened.",
      }),
    },
    pause: {
      title: "Change 2500",
      task: "Line 510 now counts to 10000. Predict, and then miss a pair and time it.",
      questions: toQuestions({
        "2500 takes 1.25 s. How long will 10000 take?": "5 s: four times as many loops.",
        "Why is counting a poor way to wait?":
          "A faster computer counts sooner. Try another Machine in Edit the ROM.",
      }),
    },
    initials: {
      title: "Your initials as symbols",
      task: "Click the framed numbers in line 630, type your initials with commas between, and press RETURN.",
      questions: toQuestions({
        "What will the line say if you type A,E?": "65,69. The computer keeps characters as codes.",
        "What will happen if you type A,A?":
          "It is refused. Line 80 puts each code in two boxes, so there would be four alike.",
      }),
    },
    limit: {
      title: "Change the limit",
      task: "There are only two pairs now. Predict, and then try your answer in line 220.",
      questions: toQuestions({
        "What is the lowest limit at which you can always win?":
          "3. After one miss, turn a new box: you have already seen its twin.",
      }),
    },
    generous: {
      title: "Is 100 sessions generous?",
      task: "Guess first. Then choose “Is 100 sessions generous?”, and the computer plays 1000 deals at three levels of memory.",
      questions: toQuestions({
        "How many sessions does a perfect memory need for 24 pairs?":
          "About 38, and never more than 47. It has to see a box before it can remember it.",
        "Is 100 enough for someone who remembers only the last few boxes?":
          "With the last 16 it is. With the last 5 it is enough only about half the time.",
      }),
    },
    wrap: {
      title: "Make the cursor wrap round",
      task: "Predict. Then replace the line with this one, press RETURN and try the arrows.",
      questions: toQuestions({
        "From the top left box, where will ← take the cursor?":
          "To box 7, at the right end of the row: -1 plus 8 is 7, and MOD leaves the remainder.",
        "Will ↑ wrap round too?":
          "No. Line 370 still jumps to the beep. Can you change that one as well?",
      }),
    },
    spoil: {
      title: "Spoil the shuffle",
      task: "Predict. Then replace the line with this one, press RETURN and look at the table.",
      questions: toQuestions({
        "Where will each symbol’s twin lie?":
          "Beside it: boxes 1 and 2, 3 and 4, and so on. Only 0 and 47 are apart.",
        "Explain why.":
          "Every swap goes through box 0, which hands each symbol on to the box before. The whole table moves back by one place.",
      }),
    },
  },
};
