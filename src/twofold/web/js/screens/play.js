// The main screen: the session's game on the stage.
/* exported PlayScreen */
"use strict";

const TROUBLES = {
  blocked: "This browser blocks storage, so the game cannot be saved. You can still export it from the menu.",
  full: "This browser’s storage is full, so the game cannot be saved. You can still export it from the menu.",
};

/** The tip and any notice stay for this many moves: enough to see them while playing fast. */
const MOVES_WITH_NOTICE = 20;
const CARD_READING_MS = 1500;

class PlayScreen {
  name = "play";
  /** @type {Record<string, () => void>} */
  keys = {
    r: () => this.restart(),
    n: () => this.restart(), // On Colemak, R is where S is, and steers.
    u: () => this.#undo(),
    z: () => this.#undo(),
    y: () => this.#redo(),
    enter: () => (this.#session.game.over ? this.restart() : hideCard()),
  };
  #best = new Counter(byId("best"));
  #wonAt = -Infinity;
  #session;
  #stage;
  #screens;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts */
  constructor({ session, stage, screens }) {
    this.#session = session;
    this.#stage = stage;
    this.#screens = screens;
    session.listen((change) => this.#follow(change));
    onClick("undo", () => this.#undo());
    onClick("redo", () => this.#redo());
    onClick("restart", () => this.restart());
    onClick("card-restart", () => this.restart());
    onClick("card-continue", hideCard);
  }

  enter() {
    const { game } = this.#session;
    this.#stage.show(game.position, openingMotion(game.board));
    const ending = this.#refresh(false);
    announce(`${statusLine(game)}. ${describeBoard(game.board)} ${ending}`.trim());
  }

  leave() {
    hideCard();
  }

  /** @param {Direction} direction */
  steer(direction) {
    if (this.#session.play(direction)) return;
    this.#stage.bump(direction);
    announce(
      this.#session.game.over ? "No moves are left. Press R for a new game." : `Nothing moves ${direction}.`,
    );
  }

  /** A tap puts the card away, to see the board; at the end, another brings it back. */
  tap() {
    if (byId("card").hidden) this.#refresh(false);
    else hideCard();
  }

  restart() {
    this.#session.begin(Game.fresh(this.#session.game.board));
  }

  #undo() {
    if (!this.#session.undo()) announce("Nothing to undo.");
  }

  #redo() {
    if (!this.#session.redo()) announce("Nothing to redo.");
  }

  /** @param {Change} change */
  #follow(change) {
    if (change.kind === "begin") {
      this.#screens.open(this);
      this.#offerWayBack();
    } else if (this.#screens.current !== this) {
      return;
    } else if (change.kind === "mark") {
      this.#refresh(false);
    } else if (change.kind === "sync") {
      this.#stage.show(this.#session.game.position);
      this.#refresh(false);
    } else if (change.kind === "undo") {
      this.#stage.showUndo(change.turn);
      this.#refresh(false);
      announce(`Took back ${change.turn.direction}. Score ${change.turn.before.score}.`);
    } else {
      this.#showTurn(change.turn);
    }
  }

  /** @param {Turn} turn */
  #showTurn(turn) {
    const { game } = this.#session;
    this.#stage.showTurn(turn);
    const justWon = game.won && maxTile(turn.before.board) < WINNING_TILE;
    announce(`${describeTurn(turn)} ${this.#refresh(justWon)}`.trim());
    ageNotice(MOVES_WITH_NOTICE);
    // A quick player's next move puts the card away before it can be read.
    if (performance.now() - this.#wonAt < CARD_READING_MS && game.won && !justWon && !game.over) {
      showNotice(`You made ${WINNING_TILE}. Play goes on.`);
    }
    this.#wonAt = justWon ? performance.now() : -Infinity;
  }

  /** The last game that was played in, however many restarts came after it. */
  #offerWayBack() {
    const session = this.#session;
    const last = session.results().find(({ id }) => id !== session.game.id);
    if (!last || last.over || session.game.moves || !session.holds(last.id)) return;
    showNotice(`Your last game is kept, at ${counted(last.score, "point")}.`, {
      label: "Go back to it",
      run: () => withSavedGame(session, last.id, (game) => session.begin(game)),
    });
  }

  /** Bring all but the board up to date. @param {boolean} justWon @returns {string} the card's words, if it is up */
  #refresh(justWon) {
    const { game, best, trouble } = this.#session;
    this.#best.set(best);
    setAvailable("undo", game.moves > 0);
    setAvailable("redo", game.canRedo);
    byId("status").textContent = statusLine(game);
    const warning = trouble ? TROUBLES[trouble] : "";
    if (byId("trouble").textContent !== warning) byId("trouble").textContent = warning;
    byId("tip").classList.toggle("spent", game.won || game.moves >= MOVES_WITH_NOTICE);
    if (game.over || justWon)
      return showCard(game, !game.marks.size && game.score > 0 && game.score === best);
    hideCard();
    return "";
  }
}

/** @param {Game} game */
function statusLine({ day, board, moves, won, marks }) {
  const kind = day ? `Daily ${day}` : sizeLabel(sizeText(board));
  return factLine(kind, counted(moves, "move"), won && "won", marksLabel([...marks]));
}
