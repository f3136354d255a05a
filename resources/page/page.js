// Shows the host's views, and sends back what the person does. Every word comes from the host, and is only ever
// set as text.

import { Board } from "./board.js";
import { Link, remembered } from "./link.js";

const noticeMilliseconds = 5000;
const shortTimeMilliseconds = 10000;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const nameField = /** @type {HTMLInputElement} */ (part("name"));
const languageMenu = /** @type {HTMLSelectElement} */ (part("language"));
const phraseMenu = /** @type {HTMLSelectElement} */ (part("say"));

/** @type {Record<string, string>} */
let texts = {};
/** @type {string[]} */
let emblems = [];
/** @type {View | null} */
let view = null;
let viewTime = 0;
/** @type {string | null} Why there is no connection. It is empty if the host gave no reason. */
let offline = "";
/** @type {{ type: string, position: string, from?: number, to?: number } | null} Sent again after a lost connection. */
let unconfirmed = null;
let isResigning = false;
let noticeTimer = 0;
let confirmedGame = "";

const link = new Link(receive, () => {
    offline = offline || "";
    render();
});
const board = new Board(part("board"), play, () => notify(texts.aimed));

/** @param {HostMessage} message */
function receive(message) {
    switch (message.type) {
    case "words":
        return takeWords(message);
    case "art":
        emblems = message.emblems || [];
        board.setArt(message);
        return render();
    case "view":
        return takeView(message);
    case "notice":
        return notify(message.text);
    case "refused":
        unconfirmed = null;
        board.blame(message.cells);
        // The next view shows what became of a stale move.
        return message.reason === "stale-position" ? undefined : notify(message.text, true);
    case "closed":
        offline = message.text;
        return render();
    }
}

/** @param {Words} words */
function takeWords(words) {
    /** @type {(items: Labelled[]) => HTMLOptionElement[]} */
    const optionsOf = (items) => items.map(({ id, text }) => new Option(text, id));
    texts = words.texts;
    board.emptyText = texts.empty;
    document.documentElement.lang = link.language = words.language;
    languageMenu.replaceChildren(...optionsOf(words.languages));
    languageMenu.value = words.language;
    languageMenu.hidden = words.languages.length < 2;
    languageMenu.setAttribute("aria-label", texts.language);
    phraseMenu.replaceChildren(new Option(texts.say, ""), ...optionsOf(words.phrases));
    phraseMenu.setAttribute("aria-label", texts.say);
    nameField.placeholder = texts.name;
    nameField.setAttribute("aria-label", texts.name);
}

/** @param {View} next */
function takeView(next) {
    const hasMoved = view !== null && view.position !== next.position;
    if (unconfirmed && (unconfirmed.type === "move" ? unconfirmed.position !== next.position : !next.canResign))
        unconfirmed = null;
    if (offline !== null) {
        confirmedGame = "";
        if (unconfirmed)
            link.send(unconfirmed);
    }
    if (next.download && next.seat && confirmedGame !== next.game)
        link.send({ type: "seen", game: confirmedGame = next.game });
    if (hasMoved && part("notice").classList.contains("warning"))
        notify("");
    offline = null;
    view = next;
    viewTime = performance.now();
    board.show(next);
    render();
}

/** @param {Move} move */
function play([from, to]) {
    if (!view || offline !== null || unconfirmed)
        return;
    notify("");
    if (view.step < view.steps)
        return look(view.steps);
    unconfirmed = { type: "move", position: view.position, from, to };
    link.send(unconfirmed);
}

/** @param {number} step */
function look(step) {
    link.send({ type: "look", step, language: link.language });
}

/**
 * @param {string} text
 * @param {boolean} [isWarning]
 */
function notify(text, isWarning = false) {
    part("notice").textContent = text;
    part("notice").classList.toggle("warning", isWarning);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => { part("notice").textContent = ""; }, noticeMilliseconds);
}

/**
 * @typedef {{ id: string, text: string, run: () => void, enabled?: boolean, primary?: boolean, label?: string }} Button
 */

/**
 * Keeps the buttons that are there already, so that a view which comes in mid-tap takes away neither the tap nor
 * the focus.
 * @param {string} row
 * @param {Button[]} buttons
 */
function setButtons(row, buttons) {
    const ids = buttons.map(({ id }) => `${row}-${id}`);
    if (ids.join() !== Array.from(part(row).children, ({ id }) => id).join())
        part(row).replaceChildren(...ids.map((id) => Object.assign(document.createElement("button"), { id })));
    buttons.forEach(({ text, run, enabled = true, primary = false, label = text }, index) => {
        Object.assign(part(ids[index]), { textContent: text, onclick: run, disabled: !enabled });
        part(ids[index]).classList.toggle("primary", primary);
        part(ids[index]).setAttribute("aria-label", label);
    });
}

/**
 * A text that has not changed is left alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
    if (part(id).textContent !== text)
        part(id).textContent = text;
}

function render() {
    const isOnline = offline === null;
    document.body.classList.toggle("offline", !isOnline);
    const isOver = view !== null && view.download !== undefined;
    setText("status", view && (isOnline || isOver) ? view.status : offline || texts.lost || "…");
    if (!view)
        return;
    document.title = `${part("status").textContent} – ${view.title}`;
    document.body.classList.toggle("won", view.hasWon === true);
    document.body.dataset.step = String(view.step);
    setText("title", view.title);
    setText("rules", view.rules);
    setText("detail", view.detail);
    setText("company", isOnline ? view.table : isOver ? offline || texts.lost : "");
    setText("picture", view.board.text || "");
    part("picture").hidden = view.board.text === undefined;
    part("board").hidden = view.board.text !== undefined;
    phraseMenu.hidden = !view.seat || !isOnline;
    renderPlayers();
    renderSeats(view, isOnline);
    renderQuestion(view, isOnline);
    renderActions(view, isOnline);
}

function renderPlayers() {
    /** @type {(className: string, textContent: string) => HTMLElement} */
    const span = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });
    (view ? view.players : []).forEach((player, index) => {
        const card = part(index === 0 ? "far" : "near");
        const emblem = emblems[player.emblem];
        card.classList.toggle("to-act", player.toAct);
        card.replaceChildren(span("name", player.name), span("side", player.side === player.name ? "" : player.side));
        if (emblem)
            card.prepend(Object.assign(new Image(), { className: "emblem", src: emblem, alt: "" }));
        if (player.score !== undefined)
            card.append(span("score", String(player.score)));
        if (player.clock)
            card.append(span("clock", ""));
    });
    renderClocks();
}

/** Only the host's clock decides. This one counts on from the last view. */
function renderClocks() {
    document.querySelectorAll(".clock").forEach((element, index) => {
        const clock = view && view.players[index].clock;
        if (!clock)
            return;
        const main = clock.main - (clock.running && offline === null ? performance.now() - viewTime : 0);
        const left = Math.max(0, main + clock.byoyomi);
        const seconds = Math.ceil((main > 0 ? main : left) / 1000);
        element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        element.classList.toggle("short", clock.running && left <= shortTimeMilliseconds);
    });
}

/**
 * @param {View} shown
 * @param {boolean} isOnline
 */
function renderSeats(shown, isOnline) {
    part("seats").hidden = shown.openSeats.length === 0 || !isOnline;
    setButtons("sit", shown.openSeats.map(({ id, text }) => ({
        id,
        text,
        primary: true,
        run: () => link.send({ type: "sit", seat: id, name: remembered("name", nameField.value.trim()) }),
    })));
}

/**
 * @param {View} shown
 * @param {boolean} isOnline
 */
function renderQuestion({ question, canResign, position }, isOnline) {
    isResigning = isResigning && canResign;
    part("question").hidden = !isOnline || !(isResigning || question);
    setText("asked", isResigning ? texts.resignQuestion : question ? question.text : "");
    /** @type {(accept: boolean) => void} */
    const answer = (accept) => {
        if (isResigning && accept)
            link.send(unconfirmed = { type: "resign", position });
        else if (!isResigning && question)
            link.send({ type: "answer", proposal: question.id, accept });
        isResigning = false;
        render();
    };
    setButtons("answers", [
        { id: "yes", text: isResigning ? texts.resign : texts.yes, run: () => answer(true), primary: !isResigning },
        { id: "no", text: isResigning ? texts.keepPlaying : texts.no, run: () => answer(false), primary: isResigning },
    ]);
}

/**
 * @param {View} shown
 * @param {boolean} isOnline
 */
function renderActions(shown, isOnline) {
    const { step, steps, download } = shown;
    setButtons("choices", shown.choices.map(({ move, text }) =>
        ({ id: move.join("_"), text, run: () => play(move), enabled: isOnline })));
    /** @type {Button[]} */
    const actions = shown.proposals.map(({ id, text, enabled }) =>
        ({ id, text, enabled: enabled && isOnline, run: () => link.send({ type: "propose", proposal: id }) }));
    if (shown.canResign)
        actions.push({ id: "resign", text: texts.resign, enabled: isOnline, run: askToResign });
    if (download)
        actions.push({ id: "download", text: texts.download, run: () => save(download) });
    if (link.endedBy === "replaced")
        actions.push({ id: "reconnect", text: texts.reconnect, primary: true, run: () => link.connect() });
    setButtons("actions", actions);
    const canGoOn = isOnline && step < steps;
    setButtons("looking", [
        { id: "previous", text: "‹", label: texts.previous, enabled: isOnline && step > 0, run: () => look(step - 1) },
        { id: "next", text: "›", label: texts.next, enabled: canGoOn, run: () => look(step + 1) },
        { id: "latest", text: "»", label: texts.latest, enabled: canGoOn, primary: canGoOn, run: () => look(steps) },
    ]);
}

function askToResign() {
    isResigning = true;
    render();
}

/** @param {{ name: string, text: string }} file */
function save({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/x-sanban" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
}

languageMenu.onchange = () => {
    link.language = remembered("language", languageMenu.value);
    notify("");
    look(view ? view.step : 0);
};
phraseMenu.onchange = () => {
    link.send({ type: "say", phrase: phraseMenu.value });
    phraseMenu.value = "";
};
nameField.value = remembered("name");
setInterval(renderClocks, 200);
link.connect();
