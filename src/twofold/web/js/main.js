// Puts the parts together. Storage, view and input are handed to the screens.
/* exported app */
"use strict";

/** @returns {Storage | null} null where the browser blocks it */
function browserStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

function buildApp() {
  const store = new Store(browserStorage());
  const lock = new TabLock(browserStorage());
  const appearance = new Appearance(store);
  const session = new Session(store, lock);
  const stage = new Stage(new BoardView(byId("canvas", HTMLCanvasElement), appearance));
  const screens = new Screens(stage);
  const parts = { store, lock, session, stage, screens, appearance };
  const play = new PlayScreen(parts);
  const replay = new ReplayScreen(parts);
  screens.add(play, replay, new EditorScreen(parts));
  return { ...parts, play, replay };
}

/** @param {ReturnType<typeof buildApp>} parts */
function wireCommands(parts) {
  const { session, stage, screens, appearance, play } = parts;
  const replayGame = () => screens.open({ screen: "replay", line: { id: session.game.id } });
  const newGame = new NewGameDialog(parts);
  const statistics = new StatisticsDialog(parts);
  const share = new ShareDialog(parts);
  const pause = () => openDialog("menu");
  const help = () => openDialog("help");
  wireDialogs();
  wireMenu(appearance, {
    "menu-new": () => newGame.open(),
    "menu-daily": () => session.begin(Game.daily(today())),
    "menu-statistics": () => statistics.open(),
    "menu-replay": replayGame,
    "menu-editor": () => screens.open({ screen: "editor" }),
    "menu-share": () => share.open(),
    "menu-help": help,
  });
  onClick("pause", pause);
  onClick("card-replay", replayGame);
  Object.assign(play.keys, { escape: pause, p: pause });
  Object.assign(screens.keys, { b: () => stage.readAloud(), "?": help });
  new Importer(parts);
  new StorageWarning(parts);
}

/** @param {ReturnType<typeof buildApp>} parts @param {Offer} offer */
function wireCoach(parts, offer) {
  const { session, screens, play, replay } = parts;
  const hints = new Hints(parts);
  const autoplay = new Autoplay(parts, offer);
  screens.add(new ReviewScreen(parts));
  const toggleHint = () => {
    autoplay.hide();
    hints.toggle();
  };
  const toggleAutoplay = () => {
    hints.hide();
    autoplay.toggle();
  };
  const reviewGame = () => screens.open({ screen: "review", line: { id: session.game.id } });
  const reviewReplay = () => screens.open({ screen: "review", line: replay.line });
  onClick("hint", toggleHint);
  onClick("autoplay", toggleAutoplay);
  onClick("choose-bot", () => autoplay.show());
  onClick("card-review", reviewGame);
  onClick("menu-review", reviewGame);
  onClick("replay-review", reviewReplay);
  Object.assign(play.keys, { i: toggleHint, g: toggleAutoplay, v: reviewGame });
  Object.assign(replay.keys, { v: reviewReplay });
  onDialogChange(() => isDialogOpen() && autoplay.stop());
}

/** Follow what other tabs write, and share the lock with them. @param {ReturnType<typeof buildApp>} parts */
function watchOtherTabs({ lock, session, appearance }) {
  const catchUp = () => {
    appearance.apply();
    session.sync();
    lock.update(!document.hidden);
  };
  const arrive = () => {
    catchUp();
    // Asking now spares the first move the wait for a holder that has crashed.
    if (!document.hidden) lock.run(() => {});
  };
  addEventListener("storage", catchUp);
  addEventListener("pageshow", arrive);
  addEventListener("pagehide", () => lock.release());
  document.addEventListener("visibilitychange", () => (document.hidden ? lock.release() : arrive()));
}

/** @param {Session} session */
function followLink(session) {
  const link = linkInAddress(location);
  if (!link) return;
  // Once followed, the link leaves the address, so that a reload resumes and does not restart.
  history.replaceState(history.state, "", pageAddress());
  try {
    session.begin(gameFromLink(link));
  } catch (error) {
    showNotice(`That link cannot be opened: ${messageOf(error)}.`);
  }
}

const app = buildApp();
watchFocus();
watchGuardedTaps();
wireCommands(app);
if (SERVED) wireCoach(app, SERVED);
document.documentElement.classList.add(SERVED ? "served" : "unserved");
app.screens.start();
followLink(app.session);
if (app.session.damage) {
  showNotice(
    `Your saved game cannot be opened: ${app.session.damage}. It is kept as it was, and this is a new game.`,
  );
}
addEventListener("hashchange", () => followLink(app.session));
watchOtherTabs(app);
