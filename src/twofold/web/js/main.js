// Puts the parts together. Storage, view and input are handed to the screens.
/* exported app */
"use strict";

function buildApp() {
  const vault = new Vault(() => localStorage);
  const appearance = new Appearance(vault);
  const session = new Session(vault);
  const stage = new Stage(new BoardView(byId("canvas", HTMLCanvasElement), appearance));
  const screens = new Screens(stage);
  const parts = { session, stage, screens, appearance };
  const play = new PlayScreen(parts);
  const replay = new ReplayScreen(parts, () => screens.open(play));
  const editor = new EditorScreen(parts, () => screens.open(play));
  return { ...parts, play, replay, editor };
}

/** @param {ReturnType<typeof buildApp>} parts */
function wireCommands(parts) {
  const { session, stage, screens, appearance, play, replay, editor } = parts;
  const replayGame = (/** @type {Game} */ game) => replay.open(recordOf(game));
  const newGame = new NewGameDialog(parts);
  const statistics = new StatisticsDialog(parts, replayGame);
  const share = new ShareDialog(parts);
  const pause = () => openDialog("menu");
  const help = () => openDialog("help");
  wireDialogs();
  wireMenu(appearance, {
    "menu-new": () => newGame.open(),
    "menu-daily": () => session.begin(Game.daily(today())),
    "menu-statistics": () => statistics.open(),
    "menu-replay": () => replayGame(session.game),
    "menu-editor": () => editor.open(session.game.board),
    "menu-share": () => share.open(),
    "menu-help": help,
  });
  onClick("pause", pause);
  onClick("card-replay", () => replayGame(session.game));
  Object.assign(play.keys, { escape: pause, p: pause });
  Object.assign(screens.keys, { b: () => stage.readAloud(), "?": help });
  watchImports((record) => replay.open(record, { imported: true }));
}

/** @param {ReturnType<typeof buildApp>} parts @param {NonNullable<typeof SERVED>} offer */
function wireCoach(parts, offer) {
  const { session, screens, play, replay } = parts;
  const hints = new Hints(parts);
  const autoplay = new Autoplay(parts, offer);
  const review = new ReviewScreen(parts, () => screens.open(play));
  const hint = () => {
    autoplay.putAway();
    hints.toggle();
  };
  const handOver = () => {
    hints.putAway();
    autoplay.toggle();
  };
  const reviewGame = () => {
    closeDialogs();
    review.open(recordOf(session.game));
  };
  const reviewReplay = () => review.open(replay.record);
  onClick("hint", hint);
  onClick("autoplay", handOver);
  onClick("card-review", reviewGame);
  onClick("menu-review", reviewGame);
  onClick("replay-review", reviewReplay);
  Object.assign(play.keys, { i: hint, g: handOver, v: reviewGame });
  Object.assign(replay.keys, { v: reviewReplay });
  onDialog(() => autoplay.stop());
}

/** @param {Session} session */
function followLink(session) {
  const fragment = location.hash || location.search;
  if (!fragment) return;
  // Once followed, the link leaves the address, so that a reload resumes and does not restart.
  history.replaceState(null, "", location.href.split(/[?#]/)[0]);
  try {
    const game = gameFromLink(fragment);
    closeDialogs();
    session.begin(game);
  } catch (error) {
    showNotice(`That link cannot be opened: ${messageOf(error)}.`);
  }
}

const app = buildApp();
wireCommands(app);
if (SERVED) wireCoach(app, SERVED);
document.documentElement.classList.add(SERVED ? "served" : "unserved");
app.screens.open(app.play);
followLink(app.session);
if (app.session.damage) {
  showNotice(
    `Your saved game cannot be opened: ${app.session.damage}. It is kept as it was, and this is a new game.`,
  );
}
addEventListener("hashchange", () => followLink(app.session));
addEventListener("storage", () => app.session.sync());
addEventListener("pageshow", () => app.session.sync());
