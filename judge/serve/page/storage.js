// What the browser remembers for one workspace: choices, and text that is not yet saved.

const MOST_SHARED_CHARACTERS = 100000;

let prefix = '';

/** @param {string} folder */
export function useWorkspace(folder) {
    prefix = `${folder}\n`;
}

/** One of the browser's stores, which may be full or forbidden. */
class Store {
    /** @param {'localStorage' | 'sessionStorage'} name */
    constructor(name) {
        this.name = name;
        /**
         * What the browser refused to store. It lasts until the page is closed or reloaded.
         * @type {Map<string, string>}
         */
        this.refused = new Map();
    }

    /** @param {string} key @returns {string | null} */
    recall(key) {
        if (this.refused.has(key)) return String(this.refused.get(key));
        try {
            return window[this.name].getItem(prefix + key);
        } catch (refusal) {
            return null;
        }
    }

    /** @param {string} key @param {string | null} value @returns {boolean} Whether the browser let it. */
    remember(key, value) {
        this.refused.delete(key);
        try {
            if (value === null) window[this.name].removeItem(prefix + key);
            else window[this.name].setItem(prefix + key, value);
            return true;
        } catch (refusal) {
            if (value !== null) this.refused.set(key, value);
            return false;
        }
    }
}

export const browser = new Store('localStorage');
/** For this tab alone, through its reloads. */
export const tab = new Store('sessionStorage');

/**
 * This tab's own value, or in a new tab the last that any tab had.
 * @param {string} key
 */
export function recallLatest(key) {
    const own = tab.recall(key);
    return own === null ? browser.recall(key) : own;
}

/** @param {string} key @param {string | null} value */
export function rememberLatest(key, value) {
    tab.remember(key, value);
    // The tabs share a few megabytes, which a large input must not take from the drafts.
    browser.remember(key, value !== null && value.length > MOST_SHARED_CHARACTERS ? null : value);
}

/**
 * What follows `start` in each remembered key that has it.
 * @param {string} start
 */
export function keysAfter(start) {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(prefix + start))
            .map((key) => key.slice((prefix + start).length));
    } catch (refusal) {
        return [];
    }
}

/**
 * Makes what is typed into a box outlast a reload.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {string} key @param {Box} box
 */
export function lasting(key, box) {
    const typed = recallLatest(key);
    if (typed !== null) box.value = typed;
    box.addEventListener('input', () => rememberLatest(key, box.value));
    return box;
}
