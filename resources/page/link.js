// The connection to the host, which mends itself.

const protocolVersion = 1;
const retryMilliseconds = 1000;
const silenceMilliseconds = 15000;
/** Reasons for which a host may take the guest again. */
const passingReasons = ["host-left", "silent", "too-fast"];

/**
 * Storage may be switched off. The page then works all the same, until it is reloaded.
 * @param {string} key
 * @param {string} [value] Stored, if given.
 * @returns {string}
 */
export function remembered(key, value) {
    try {
        if (value !== undefined)
            localStorage.setItem(key, value);
        return localStorage.getItem(key) || "";
    } catch (error) {
        return value || "";
    }
}

/** @returns {string} */
function newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
    /**
     * @param {(message: HostMessage) => void} onMessage
     * @param {() => void} onLost
     */
    constructor(onMessage, onLost) {
        this.onMessage = onMessage;
        this.onLost = onLost;
        this.secret = location.pathname.slice(1);
        // The host knows a player again by this, after a reload or a lost connection.
        this.token = remembered(`token:${this.secret}`) || remembered(`token:${this.secret}`, newToken());
        this.language = remembered("language");
        /** @type {WebSocket | null} */
        this.socket = null;
        this.timer = 0;
        /** The reason for which the host ended the connection for good, if it has. */
        this.endedBy = "";
        this.heardAt = 0;
        // A phone's timers stand still while it sleeps, and its socket may not know that it is dead.
        document.addEventListener("visibilitychange", () => {
            if (!document.hidden && !this.endedBy && Date.now() - this.heardAt > silenceMilliseconds)
                this.connect();
        });
    }

    connect() {
        this.drop();
        this.endedBy = "";
        const socket = this.socket = new WebSocket(`ws://${location.host}/socket`);
        const { secret, token, language } = this;
        socket.onopen = () =>
            this.send({ type: "hello", version: protocolVersion, secret, token, language, page: true });
        socket.onmessage = (event) => this.receive(JSON.parse(event.data));
        socket.onclose = () => this.lose();
        this.expectMessage();
    }

    /** @param {object} message Nothing is sent while there is no connection. */
    send(message) {
        if (this.socket && this.socket.readyState === WebSocket.OPEN)
            this.socket.send(JSON.stringify(message));
    }

    /** @param {HostMessage} message */
    receive(message) {
        this.heardAt = Date.now();
        this.expectMessage();
        if (message.type === "ping")
            this.send({ type: "pong" });
        if (message.type === "closed") {
            this.endedBy = passingReasons.includes(message.reason) ? "" : message.reason;
            this.lose();
        }
        this.onMessage(message);
    }

    expectMessage() {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.lose(), silenceMilliseconds);
    }

    lose() {
        this.drop();
        if (!this.endedBy)
            this.timer = setTimeout(() => this.connect(), retryMilliseconds);
        this.onLost();
    }

    drop() {
        clearTimeout(this.timer);
        if (this.socket) {
            this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
            this.socket.close();
            this.socket = null;
        }
    }
}
