// What a host sends to the page. docs/network-protocol.md explains each message.

/** From and to. -1 is no cell. */
type Move = [number, number];

interface Labelled {
    id: string;
    text: string;
}

interface Words {
    type: "words";
    language: string;
    languages: Labelled[];
    phrases: Labelled[];
    texts: Record<string, string>;
}

interface Art {
    type: "art";
    /** A data URL, as all pictures are. A host in a terminal has none. */
    board?: string;
    /** The board's width over its height. */
    ratio: number;
    gesture: "place" | "aim" | "carry";
    /** `rect` is the left, top, width and height, as shares of the board's picture. */
    cells: { name: string; rect: number[] }[];
    sprites: { name: string; picture: string }[];
    /** By side. */
    emblems: string[];
}

interface BoardView {
    /** The cell, the sprite, and how many. */
    pieces: [number, number, number][];
    moves: Move[];
    ghost: number;
    last: Move;
    forbidden: number[];
    decisive: number[];
    offered: number[];
    allowed: number[];
    text?: string;
}

interface Clock {
    /** In milliseconds. It is below zero once the byoyomi has begun. */
    main: number;
    byoyomi: number;
    running: boolean;
}

interface PlayerView {
    name: string;
    side: string;
    emblem: number;
    toAct: boolean;
    score?: number;
    clock?: Clock;
}

interface View {
    type: "view";
    title: string;
    rules: string;
    game: string;
    position: string;
    step: number;
    steps: number;
    seat: string | null;
    board: BoardView;
    /** The far one, and the near one. */
    players: [PlayerView, PlayerView];
    status: string;
    detail: string;
    table: string;
    canMove: boolean;
    canResign: boolean;
    choices: { move: Move; text: string }[];
    proposals: (Labelled & { enabled: boolean })[];
    openSeats: Labelled[];
    question?: Labelled;
    hasWon?: boolean;
    download?: { name: string; text: string };
}

type HostMessage =
    | Words
    | Art
    | View
    | { type: "welcome" | "ping" }
    | { type: "notice"; text: string }
    | { type: "refused"; reason: string; text: string; cells: number[] }
    | { type: "closed"; reason: string; text: string };
