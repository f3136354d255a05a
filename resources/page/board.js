// Lays out the host's pictures, and turns taps into moves. It knows no rules: the host lists the legal moves, and
// explains any other.

const noCell = -1;
/** @type {Record<string, number[]>} */
const arrowKeys = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
    /**
     * @param {HTMLElement} element
     * @param {(move: Move) => void} onMove
     * @param {() => void} onAim
     */
    constructor(element, onMove, onAim) {
        this.element = element;
        this.onMove = onMove;
        this.onAim = onAim;
        /** @type {Art | null} */
        this.art = null;
        /** @type {View | null} */
        this.view = null;
        this.picture = Object.assign(new Image(), { alt: "" });
        /** @type {HTMLButtonElement[]} */
        this.cells = [];
        /** The piece that is picked up, or the point that a first tap aimed at. */
        this.chosen = noCell;
        /** @type {number[]} */
        this.blamed = [];
        this.isTouched = false;
        this.emptyText = "";
        element.addEventListener("pointerdown", (event) => { this.isTouched = event.pointerType === "touch"; });
        element.addEventListener("keydown", (event) => this.moveFocus(event));
    }

    /** @param {Art} art */
    setArt(art) {
        if (!art.board)
            return;
        this.art = art;
        this.element.className = art.gesture;
        this.element.style.setProperty("--ratio", String(art.ratio));
        // Art comes again with another language or side. New buttons would lose the focus, and a tap under way.
        if (this.cells.length !== art.cells.length) {
            this.cells = art.cells.map((_, cell) => this.makeCell(cell));
            this.element.replaceChildren(this.picture, ...this.cells);
        }
        this.picture.src = art.board;
        art.cells.forEach(({ rect }, cell) => {
            const [left, top, width, height] = rect.map((share) => `${100 * share}%`);
            Object.assign(this.cells[cell].style, { left, top, width, height });
        });
        this.draw();
    }

    /**
     * @param {number} cell
     * @returns {HTMLButtonElement}
     */
    makeCell(cell) {
        const button = document.createElement("button");
        // One stop for the Tab key. The arrow keys reach the other cells.
        button.tabIndex = cell === 0 ? 0 : -1;
        button.append(Object.assign(new Image(), { alt: "" }));
        button.onclick = () => this.activate(cell);
        return button;
    }

    /** @param {View} view */
    show(view) {
        if (!this.view || this.view.position !== view.position || !view.canMove) {
            this.chosen = noCell;
            this.blamed = [];
        }
        this.view = view;
        this.draw();
    }

    /** @param {number[]} cells Those that caused the refusal of a move. */
    blame(cells) {
        this.blamed = cells;
        this.draw();
    }

    /** @param {number} cell */
    activate(cell) {
        const { art, view, chosen } = this;
        if (!art || !view)
            return;
        const moves = view.board.moves;
        const isCarried = art.gesture === "carry";
        const isEmpty = !view.board.pieces.some(([place]) => place === cell);
        this.blamed = [];
        this.chosen = noCell;
        if (isCarried && moves.some(([from]) => from === cell)) {
            this.chosen = chosen === cell ? noCell : cell;
        } else if (art.gesture === "aim" && this.isTouched && view.canMove && isEmpty && chosen !== cell) {
            this.chosen = cell;
            this.onAim();
        } else {
            this.onMove([isCarried ? chosen : noCell, cell]);
        }
        this.draw();
    }

    /** @param {KeyboardEvent} event */
    moveFocus(event) {
        this.isTouched = false;
        const direction = arrowKeys[event.key];
        if (!direction || !(event.target instanceof HTMLElement))
            return;
        event.preventDefault();
        const from = event.target.getBoundingClientRect();
        const next = document.elementFromPoint(from.x + from.width * (0.5 + direction[0]),
            from.y + from.height * (0.5 + direction[1]));
        if (next instanceof HTMLButtonElement && this.cells.includes(next))
            next.focus();
    }

    draw() {
        const { art, view, chosen } = this;
        if (!art || !view)
            return;
        const board = view.board;
        const pieces = new Map(board.pieces.map(([cell, sprite, count]) => [cell, { sprite, count }]));
        const aimed = art.gesture === "aim" && chosen !== noCell ? art.cells[chosen].rect : null;
        this.cells.forEach((button, cell) => {
            const { name, rect } = art.cells[cell];
            const piece = pieces.get(cell);
            /** @type {(from: number) => boolean} */
            const isReached = (from) => board.moves.some((move) => move[0] === from && move[1] === cell);
            const marks = {
                cell: true,
                last: board.last[1] === cell,
                left: board.last[0] === cell,
                // Where nearly every point can be played, only an opening rule's few are marked.
                playable: isReached(noCell) && (art.gesture === "place" || board.allowed.includes(cell)),
                chosen: cell === chosen,
                ghost: aimed !== null && cell === chosen,
                sighted: aimed !== null && (rect[0] === aimed[0] || rect[1] === aimed[1]),
                target: chosen !== noCell && isReached(chosen),
                forbidden: board.forbidden.includes(cell),
                decisive: board.decisive.includes(cell),
                offered: board.offered.includes(cell),
                blamed: this.blamed.includes(cell),
            };
            button.className = Object.entries(marks).filter(([, isOn]) => isOn).map(([mark]) => mark).join(" ");
            const sprite = piece ? art.sprites[piece.sprite] : marks.ghost ? art.sprites[board.ghost] : null;
            const image = /** @type {HTMLImageElement} */ (button.firstChild);
            image.hidden = !sprite;
            if (sprite && image.src !== sprite.picture)
                image.src = sprite.picture;
            if (piece && piece.count > 1)
                button.dataset.count = String(piece.count);
            else
                delete button.dataset.count;
            button.setAttribute("aria-label", `${name}, ${piece && sprite ? sprite.name : this.emptyText}`);
        });
    }
}
