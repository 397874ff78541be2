// Text that is not in its file: drafts in the browser's storage, and kept texts in the workspace.

import { get, post } from './server.js';
import { browser, keysAfter, tab } from './storage.js';

/** Starts the id of each draft that is typed before the next reload. */
const PAGE_ID = `page ${Math.random()}`;

/** @param {string} text As the editor holds it: no byte order mark, and LF line ends. */
export const plain = (text) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** @param {Place} place */
const keyOf = ({ problem, name }) => `drafts ${problem}/${name}`;

/** @param {Place} place @returns {Record<string, Draft>} */
export function draftsOf(place) {
    return JSON.parse(browser.recall(keyOf(place)) || '{}');
}

export function newDraftId() {
    return `${PAGE_ID} ${Math.random()}`;
}

/**
 * The id of the draft that this very tab typed, or ''.
 * @param {Place} place
 */
export function ownDraftId(place) {
    const id = tab.recall(keyOf(place));
    return id && draftsOf(place)[id] ? id : '';
}

/** @param {Place} place @param {string} id @param {Draft | null} draft @returns Whether it will last. */
export function storeDraft(place, id, draft) {
    if (draft && id.startsWith(PAGE_ID)) tab.remember(keyOf(place), id);
    const text = JSON.stringify({ ...draftsOf(place), [id]: draft || undefined });
    return browser.remember(keyOf(place), text === '{}' ? null : text);
}

/** Whether closing the page would lose a draft. */
export function hasDraftOnlyInPage() {
    return [...browser.refused.keys()].some((key) => key.startsWith('drafts '));
}

function announceKept() {
    dispatchEvent(new Event('kept'));
}

/**
 * Writes the editor's text with the file's own mark and line ends, unless the file has changed.
 * @param {Place} place @param {FileOnDisk} base @param {string} typed
 * @param {KeptText['reason'] | ''} keepAs Why the file's old text is to be kept, if it is.
 * @returns {Promise<FileOnDisk>}
 */
export async function saveText(place, base, typed, keepAs) {
    const text = (base.text.startsWith('\uFEFF') ? '\uFEFF' : '') +
        (base.text.includes('\r\n') ? typed.replace(/\n/g, '\r\n') : typed);
    const { version } = await post('file', { ...place, text, version: base.version, keep_as: keepAs });
    if (keepAs) announceKept();
    return { text, version, locked: '' };
}

/**
 * @param {Place} place @param {string} text @param {KeptText['reason']} reason
 * @returns {Promise<{id: string, is_new: boolean}>}
 */
export async function keepText(place, text, reason) {
    const kept = await post('keep', { ...place, text, reason });
    announceKept();
    return kept;
}

/** @param {string} problem @param {string} id */
export async function discardText(problem, id) {
    await post('discard', { problem, id });
    announceKept();
}

/**
 * @param {Place} place @param {Draft} draft
 * @returns {Promise<boolean>} Whether nothing is left to choose. If the file did not take the text, it
 *     is a kept text.
 */
async function deliver(place, { text, version }) {
    /** @type {FileOnDisk} */
    const disk = await get('file', { ...place });
    if (plain(disk.text) === text) return true;
    const isSaved = version === disk.version &&
        await saveText(place, disk, text, 'replaced').then(() => true, () => false);
    if (!isSaved) await keepText(place, text, 'unsaved');
    return isSaved || disk.locked !== '';
}

/**
 * Brings to the disk each draft that another tab, or this one before a reload, has left. A draft
 * that cannot be brought there stays for the next time.
 */
export async function deliverDrafts() {
    for (const path of keysAfter('drafts ')) {
        const [problem, name] = path.split('/');
        const place = { problem, name };
        const own = ownDraftId(place);
        const drafts = Object.entries(draftsOf(place)).filter(([id]) => !id.startsWith(PAGE_ID))
            .sort(([one], [other]) => Number(other === own) - Number(one === own));
        for (const [id, draft] of drafts) {
            // This tab's own stays until its user has chosen between the two texts.
            const isDone = await deliver(place, draft).then((isOver) => isOver || id !== own, () => false);
            const now = draftsOf(place)[id];
            if (isDone && now && now.text === draft.text) storeDraft(place, id, null);
        }
    }
}
