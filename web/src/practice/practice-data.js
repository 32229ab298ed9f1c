// Practice's thresholds, themes and sentences. Python reads this file too, so the object must stay JSON.
// docs/reference/practice.md says what each number does. {name} in a sentence is filled in.
/* exported PRACTICE_DATA */
"use strict";

const PRACTICE_DATA = {
  "puzzle": { "within": 0.015, "margin": 0.06, "exactWithin": 0.005, "exactMargin": 0.05, "mostSolutions": 2 },
  "deeperSearch": { "nodes": 100000, "margin": 0.3 },
  "returnSeconds": [600, 86400, 259200, 604800, 1814400],
  "daily": { "leastLevel": 2, "stride": 7919 },

  "themes": {
    "win": "Making the goal",
    "sure-win": "A sure win",
    "merge": "Merging",
    "pair": "Lining up a merge",
    "corner": "Keeping the corner",
    "corner-missed": "Getting the corner back",
    "forced": "Avoiding a forced move",
    "edge": "Keeping to the edge",
    "row": "Keeping the row full",
    "row-missed": "Filling the row",
    "chain": "Keeping the chain",
    "link": "Building the chain",
    "trap": "Not trapping a tile",
    "trap-missed": "Freeing a trapped tile",
    "wedge": "Keeping tiles in order",
    "room": "Making room",
    "game-over": "Staying alive",
    "lookahead": "Looking ahead"
  },

  "sentences": {
    "ask": "Find the best move.",
    "ask-table": "Find the best move. {aim}",
    "right": "Correct! {why}",
    "wrong": "Not quite. {why} Try again.",
    "shown": "The answer: slide {solutions}. {why}",
    "no-move": "{move} moves nothing here.",
    "comes-back": "It will come back in your notebook, turned or mirrored.",
    "lesson-wrong": "Not that way. {why}",
    "lesson-done": "Lesson finished.",
    "lessons-done": "That was the last lesson. The puzzles are next.",
    "notebook-empty": "Your notebook is empty. Review a game, and its clear errors come here as puzzles.",
    "notebook-done": "Nothing in your notebook is due. The next puzzle returns {when}.",
    "notebook-learnt": "You have learnt every puzzle in your notebook.",
    "puzzles-done": "You have solved all of these puzzles.",
    "daily-done": "That was today's puzzle. There is a new one at midnight UTC.",
    "noted": "That position is now in your notebook.",
    "added-one": "One new puzzle is in your notebook.",
    "added": "{count} new puzzles are in your notebook."
  }
};
