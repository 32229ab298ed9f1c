// Totals for one size of board, and the games behind them.
/* exported StatisticsDialog */
"use strict";

const GAMES_LISTED = 50;
const DAY_AND_MONTH = new Intl.DateTimeFormat("en", { day: "numeric", month: "short" });

class StatisticsDialog {
  #sizes = byId("statistics-size", HTMLSelectElement);
  #session;
  #appearance;
  #replay;

  /** @param {{session: Session, appearance: Appearance}} parts @param {(game: Game) => void} replay */
  constructor({ session, appearance }, replay) {
    this.#session = session;
    this.#appearance = appearance;
    this.#replay = replay;
    this.#sizes.addEventListener("change", () => this.#fill());
  }

  open() {
    const current = sizeText(this.#session.game.board);
    const sizes = [...new Set([current, ...this.#session.results().map(({ size }) => size)])].sort();
    this.#sizes.replaceChildren(...sizes.map((size) => new Option(sizeLabel(size), size)));
    this.#sizes.value = current;
    this.#fill();
    openDialog("statistics");
  }

  #fill() {
    const size = this.#sizes.value;
    const results = this.#session.results().filter((result) => result.size === size);
    const { bestScore, bestTile, meanScore, played, won, assisted } = summarise(results, size);
    const totals = {
      "Best score": bestScore ? figure(bestScore) : "–",
      "Best tile": String(bestTile || "–"),
      "Mean score": meanScore ? figure(meanScore) : "–",
      Played: figure(played),
      Won: figure(won),
      Assisted: figure(assisted),
    };
    byId("totals").replaceChildren(
      ...Object.entries(totals).map(([name, value]) =>
        element("div", {}, element("dt", {}, name), element("dd", {}, value)),
      ),
    );
    const best = bestResult(results, size);
    const listed = results.filter((result, index) => index < GAMES_LISTED || result === best);
    byId("games").replaceChildren(...listed.map((result) => this.#line(result, result === best)));
    byId("no-games").hidden = listed.length > 0;
  }

  /** @param {Result} result @param {boolean} isBest */
  #line({ id, tile, score, moves, over, marks, day, playedAt }, isBest) {
    const session = this.#session;
    const inHand = id === session.game.id;
    const facts = [
      counted(moves, "move"),
      DAY_AND_MONTH.format(playedAt),
      day && "daily",
      !over && inHand && "in play",
    ];
    const tag = marksLabel(marks) || (isBest && "best");
    const headline = element("b", {}, figure(score));
    if (tag) headline.append(" ", element("small", {}, tag));
    const words = element("div", {}, headline, element("p", {}, factLine(...facts)));
    const line = element("li", {}, tileChip(tile, this.#appearance.dark), words);

    /** @param {string} label @param {(game: Game) => void} use */
    const offer = (label, use) => {
      const onclick = () => {
        closeDialogs();
        withSavedGame(session, id, use);
      };
      line.append(
        element("button", { ariaLabel: `${label} the game of ${counted(score, "point")}`, onclick }, label),
      );
    };
    if (session.holds(id) && !over && !inHand) offer("Resume", (game) => session.begin(game));
    if (session.holds(id)) offer("Replay", this.#replay);
    return line;
  }
}
