// The coach's thresholds and sentences. Python reads this file too, so the object must stay JSON.
// docs/reference/coach.md says what each number does. {name} in a sentence is filled in.
/* exported COACH_DATA */
"use strict";

const COACH_DATA = {
  "verdicts": { "inaccuracy": 0.04, "mistake": 0.08, "blunder": 0.16 },
  "tableVerdicts": { "inaccuracy": 0.02, "mistake": 0.05, "blunder": 0.15 },
  "equalWithin": 0.005,
  "badTile": 0.15,
  "leastRisk": 0.0001,
  "mostUnsure": 0.999,
  "mostDoubt": 4,
  "leastKept": 0.97,
  "planMoves": 4,
  "search": { "depth": 2, "crowdedDepth": 3, "crowded": 2, "goalWithinSum": 100 },
  "obviousKinds": ["win", "game-over", "corner", "merge", "corner-missed", "edge", "room"],
  "accuracy": { "halfGap": 1, "steepness": 2, "looseUnder": 60 },
  "review": {
    "setbacks": 6, "crisisMoves": 4, "ofOneKind": 2, "leastFindTile": 8,
    "soonMoves": 5, "leastCornerTile": 128, "finds": 2, "steadyMoves": 20,
    "recovered": 0.95, "evenChance": 0.5, "leastShare": 0.3
  },
  "progress": { "kinds": 3, "leastGames": 4, "leastChange": 3 },

  "levels": {
    "256": { "slope": 1.0, "shift": -0.02, "trust": 0.7, "survivalSlope": 0.9, "survivalShift": -0.4 },
    "512": { "slope": 0.98, "shift": -0.08, "trust": 0.4, "survivalSlope": 0.7, "survivalShift": -0.3 },
    "1024": { "slope": 1.1, "shift": 0.0, "trust": 0.5, "survivalSlope": 0.5, "survivalShift": -1.4 },
    "2048": { "slope": 1.1, "shift": -0.1, "trust": 0.6, "survivalSlope": 0.5, "survivalShift": -1.4 },
    "4096": { "slope": 0.95, "shift": 0.1, "trust": 0.3, "survivalSlope": 0.65, "survivalShift": 0.05 },
    "8192": { "slope": 1.05, "shift": -0.05, "trust": 0.5, "survivalSlope": 0.9, "survivalShift": -0.05 },
    "16384": { "slope": 1.0, "shift": 0.15, "trust": 0.3, "survivalSlope": 0.95, "survivalShift": -1.0 }
  },
  "bestPlay": {
    "stageSum": 1024,
    "horizonSum": 512,
    "playOut": { "withinSum": 128, "underChance": 0.5, "games": 48 },
    "stageSurvival": [1, 1, 0.9995, 0.997, 0.968, 0.7, 0.05, 0.001]
  },

  "facts": { "leastChance": 0.05, "chainRatio": 4, "leastChainTile": 8, "trapRatio": 4, "crowded": 4 },
  "factOrder": [
    ["game-over", 0], ["corner", 16], ["forced", 16], ["merge", 64], ["row", 16],
    ["chain", 32], ["corner-missed", 16], ["edge", 16], ["trap", 0], ["merge", 8], ["pair", 16],
    ["row-missed", 16], ["trap-missed", 0], ["link", 32], ["wedge", 0], ["pair", 8], ["chain", 16],
    ["room", 0], ["link", 16], ["merge", 2], ["pair", 2]
  ],

  "kinds": {
    "win": {
      "title": "Passing up the win",
      "advice": "Before each move, check whether your two largest tiles can merge.",
      "harm": "passes up the {tile}, which {better} makes at once",
      "hint": "{better} makes the {tile}."
    },
    "sure-win": {
      "title": "Passing up a sure win",
      "advice": "Near the goal, go for the last merges, even if that gives up the corner.",
      "harm": "passes up a sure {tile} in {count} moves, which starts with {better}",
      "hint": "{better} makes {tile} in {count} moves, wherever the new tiles land."
    },
    "game-over": {
      "title": "Risking the end of the game",
      "advice": "On a nearly full board, check that a merge will be left after the new tile.",
      "harm": "ends the game if {spawn} ({odds})",
      "hint": "{better} is safer: {worse} ends the game if {spawn} ({odds})."
    },
    "corner": {
      "title": "Leaving the corner",
      "advice": "Keep your largest tile in one corner, and avoid any move that shifts it.",
      "harm": "takes your largest tile, the {tile}, out of its corner",
      "hint": "{better} keeps the {tile} in its corner, and {worse} would take it out."
    },
    "forced": {
      "title": "Risking a forced move",
      "advice": "Leave yourself a move towards your corner, wherever the new tile lands.",
      "harm": "risks the corner: if {spawn} ({odds}), your next move must take the {tile} out of it",
      "hint": "{better} is safer: after {worse}, the {tile} is forced out of its corner if {spawn} ({odds})."
    },
    "row": {
      "title": "Opening the row of large tiles",
      "advice": "Keep the row of your largest tile full, so that it cannot slide.",
      "harm": "opens a gap in the {row}, which holds your {tile}",
      "hint": "{better} keeps the {row} full, and {worse} would open a gap in it."
    },
    "chain": {
      "title": "Breaking the chain",
      "advice": "Keep your large tiles side by side, in order of size.",
      "harm": "breaks your chain by parting the {other} from the {tile}",
      "hint": "{better} keeps the {other} with the {tile}, and {worse} would part them."
    },
    "corner-missed": {
      "title": "Not taking the corner",
      "advice": "When your largest tile is out of the corner, put it back at the first chance.",
      "harm": "misses the chance to put the {tile} in a corner, which {better} does",
      "hint": "{better} puts your largest tile, the {tile}, in a corner."
    },
    "edge": {
      "title": "Leaving the edge",
      "advice": "Keep large tiles along an edge: in the middle they block every merge.",
      "harm": "moves the {tile} off the edge, into the way of other tiles",
      "hint": "{better} keeps the {tile} on an edge, and {worse} would move it off."
    },
    "trap": {
      "title": "Trapping a small tile",
      "advice": "Keep small tiles on the open side of the board, where they can meet others.",
      "harm": "traps {aTile} among much larger tiles",
      "hint": "{better} avoids trapping {aTile} among much larger tiles, as {worse} would."
    },
    "merge": {
      "title": "Missing a merge",
      "advice": "Merge a pair while it is lined up: another move may part it.",
      "harm": "misses the merge of two {tile}s, which {better} makes",
      "hint": "{better} merges two {tile}s, and {worse} would not."
    },
    "pair": {
      "title": "Not lining up a merge",
      "advice": "Look one move further: prefer a move that lines up two equal tiles.",
      "harm": "does not leave two {tile}s lined up for a merge, but {better} does",
      "hint": "{better} leaves two {tile}s lined up for a merge."
    },
    "row-missed": {
      "title": "Not filling the row of large tiles",
      "advice": "Fill the row of your largest tile, so that you have three safe moves.",
      "harm": "leaves a gap in the {row}, which {better} fills",
      "hint": "{better} fills the {row}, which holds your {tile}."
    },
    "trap-missed": {
      "title": "Leaving a tile trapped",
      "advice": "Free a small tile that is shut in as soon as you can.",
      "harm": "leaves {aTile} trapped among much larger tiles, and {better} frees it",
      "hint": "{better} frees {aTile} that is trapped among much larger tiles."
    },
    "link": {
      "title": "Not building the chain",
      "advice": "Bring each large tile next to the one that is twice its size.",
      "harm": "misses the chance to put the {other} next to the {tile}, which {better} does",
      "hint": "{better} puts the {other} next to the {tile}."
    },
    "wedge": {
      "title": "Wedging a small tile between larger ones",
      "advice": "Keep each row and column in order of size.",
      "harm": "wedges {aTile} between two much larger tiles",
      "hint": "{better} avoids wedging {aTile} between two much larger tiles, as {worse} would."
    },
    "room": {
      "title": "Crowding the board",
      "advice": "When the board is nearly full, prefer the move that merges the most tiles.",
      "harm": "leaves only {empty}, and {better} leaves {count}",
      "hint": "{better} leaves {count} empty cells, and {worse} only {other}."
    },
    "lookahead": {
      "title": "Errors with no simple cause",
      "advice": "Picture the board after your move, and after the next one.",
      "harm": "breaks no simple rule, but works out worse than {better} over the next few moves",
      "hint": "No simple rule decides here, but {better} works out best over the next few moves."
    }
  },

  "sentences": {
    "harm": "{worse} {harm}.",
    "over": "The game is over.",
    "only": "{better} is the only move.",
    "equal": "{moves} are equally good.",
    "equal-but": "{moves} are equally good, but {worse} {harm}.",
    "close": "{worse} is nearly as good as {better}.",
    "plan": "Plan, if the new tiles allow: {moves}.",

    "and": "{first} and {last}",
    "cell": "row {row}, column {column}",
    "any-tile": "the new tile",
    "a-tile": "a {tile}",
    "an-tile": "an {tile}",
    "spawn-at": "{tile} lands at {cell}",
    "spawn-in": "{tile} lands in one of {count} marked cells",
    "odds-always": "as it must",
    "odds-often": "{count} times in 10",
    "odds-seldom": "about one time in {count}",
    "top": "top row",
    "bottom": "bottom row",
    "left": "left column",
    "right": "right column",

    "was-only": "{played} was the only move.",
    "was-best": "{played} ({value}) was best.",
    "was-equal": "{played} ({value}) was as good as any.",
    "was-find": "{played} ({value}) was a good find: the next best move had {second}.",
    "was-good": "{played} ({value}) was good; {best} ({bestValue}) was best.",
    "was-inaccuracy": "{played} ({value}) was an inaccuracy; {best} ({bestValue}) was best.",
    "was-mistake": "{played} ({value}) was a mistake; {best} ({bestValue}) was best.",
    "was-blunder": "{played} ({value}) was a blunder; {best} ({bestValue}) was best.",
    "was-risky": "{played} ({value}) cost little here, but is a risky habit.",
    "was-first": "{played} was the coach's choice too.",
    "was-other": "{played} was played; the coach would go {best}.",
    "was-win": "{played} made {goal}, your goal!",
    "bad-tile": "Bad luck: the new {tile} at {cell} cut your chance from {old} to {new}.",
    "left-no-move": "It left no move.",
    "left-one-move": "It left only one move, {move}.",
    "left-forced": "It left only moves that take the {tile} out of its corner.",
    "bad-tile-points": "Bad luck: the new {tile} at {cell} cost {points} expected points.",

    "retry-same": "{new} is the move that you played.",
    "retry-best": "Better: {new} ({newValue}) is the best move, and {old} had {oldValue}.",
    "retry-better": "Better: {new} has {newValue}, and {old} had {oldValue}. Another move is better still.",
    "retry-equal": "{new} ({newValue}) is about as good as {old} ({oldValue}).",
    "retry-worse": "Worse: {new} has {newValue}, and {old} had {oldValue}.",
    "retry-above": "The coach likes {new} better than {old}.",
    "retry-below": "The coach likes {old} better than {new}.",

    "no-moves": "No move has been played.",
    "unfinished": "The game is not over.",
    "won": "You made {goal} at move {number}.",
    "turned": "The game turned at move {number}.",
    "turned-later": "On the way to {goal}, the game turned at move {number}.",
    "turned-by-luck": "Bad luck turned the game: the new tile after move {number}.",
    "no-turn": "No single move or tile lost the game.",
    "agreed": "You played the coach's choice on {count} of {moves}.",
    "no-verdicts": "On this size of board the coach has no measured chances, so it gives no verdicts.",
    "clean": "You made no errors, and had no bad luck.",
    "loose": "No move cost much yet. But small slips lower the accuracy, since they cost more as the board fills.",
    "all-play": "The setbacks came from your moves, not from bad luck.",
    "all-luck": "The setbacks came from bad luck, not from your moves.",
    "play-and-luck": "Of the setbacks, {play} came from your moves and {luck} from bad luck.",
    "commonest": "Commonest error: {title} ({times}). {advice}",

    "progress-none": "No game has been reviewed yet.",
    "progress-mean": "Mean accuracy {mean} over {games}.",
    "progress-up": "Accuracy is rising: {earlier} in the earlier games, and {later} in the later ones.",
    "progress-down": "Accuracy is falling: {earlier} in the earlier games, and {later} in the later ones.",
    "progress-steady": "Accuracy is steady, at {mean} over {games}."
  },

  "counts": {
    "empty": ["{count} empty cell", "{count} empty cells"],
    "games": ["{count} game", "{count} games"],
    "moves": ["{count} move", "{count} moves"],
    "times": ["once", "{count} times"],
    "best": ["{count} best", "{count} best"],
    "good": ["{count} good", "{count} good"],
    "inaccuracy": ["{count} inaccuracy", "{count} inaccuracies"],
    "mistake": ["{count} mistake", "{count} mistakes"],
    "blunder": ["{count} blunder", "{count} blunders"]
  },
  "places": ["1st", "2nd", "3rd", "4th"],

  "scales": {
    "level": {
      "meaning": "Chance of making {goal}, for a player who makes it in half their games",
      "brief": "Chance of {goal}"
    },
    "best-play": { "meaning": "Chance of making {goal} with strong play", "brief": "Chance of {goal}" },
    "goals": { "meaning": "Chance of making the next goal tile", "brief": "Chance of the goal" },
    "chance-table": { "meaning": "Chance of making {goal} with perfect play", "brief": "Chance of {goal}" },
    "formation": {
      "meaning": "Chance of making the next {goal} within table {table}, with perfect play",
      "brief": "Chance of a {goal}"
    },
    "table": { "meaning": "Points still to come with perfect play", "brief": "Points to come" },
    "order": { "meaning": "The moves in order, with no number on this board", "brief": "Order of moves" }
  }
};
