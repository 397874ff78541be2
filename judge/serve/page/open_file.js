// Keeps the text in the editor and a file of the workspace the same, and never loses either.
//
// An edit goes at once into the browser's storage as a draft, and shortly after to the disk. A save
// names the version that the text was made from, and the server refuses it if the file has changed.
// Text that cannot be saved, or that gives way to another writer's, becomes a kept text first.

import {
    discardText, draftsOf, keepText, newDraftId, ownDraftId, plain, saveText, storeDraft,
} from './drafts.js';
import { get, ServerError } from './server.js';

const SAVE_DELAY_MS = 300;

export class OpenFile {
    /**
     * @param {Place} place
     * @param {FileOnDisk} disk
     * @param {(file: OpenFile, hasNewText: boolean) => void} onChange
     */
    constructor(place, disk, onChange) {
        this.place = place;
        this.name = place.name;
        this.onChange = onChange;
        this.draftId = newDraftId();
        /** The file as it was when `text` was made from it. */
        this.base = disk;
        this.text = plain(disk.text);
        /**
         * The file as it is now, if both have changed.
         * @type {FileOnDisk | null}
         */
        this.conflict = null;
        /**
         * Why the last request failed.
         * @type {unknown}
         */
        this.error = null;
        /** Whether the browser has stored the draft. */
        this.hasDraft = false;
        this.wasReloaded = false;
        /** Whether `base` was typed here. */
        this.hasWritten = false;
        /**
         * Why the next save must keep the text of `base`, if it must.
         * @type {KeptText['reason'] | ''}
         */
        this.keepBaseAs = '';
        /**
         * The last text that was kept for want of saving it. `id` is '' if the copy is not this
         * file's to discard.
         * @type {{text: string, id: string} | null}
         */
        this.copy = null;
        /** @type {number | undefined} */
        this.timer = undefined;
        this.queue = Promise.resolve();
        if (!disk.locked) this.resumeDraft();
    }

    /** Another tab's draft is taken only if it was made from the file as it is now. */
    resumeDraft() {
        const drafts = draftsOf(this.place);
        const id = ownDraftId(this.place) ||
            Object.keys(drafts).find((each) => drafts[each].version === this.base.version);
        if (!id) return;
        const { text, version, kept } = drafts[id];
        this.text = text;
        if (!this.isSaved) {
            if (version !== this.base.version) this.conflict = this.base;
            if (kept) this.copy = { text, id: kept };
            this.keepBaseAs = 'replaced';
            this.keepDraft();
        }
        if (this.isSaved || this.hasDraft) storeDraft(this.place, id, null);
    }

    get isSaved() {
        return this.text === plain(this.base.text) && !this.conflict;
    }

    /** Whether the workspace has the unsaved text as a kept text. */
    get isKept() {
        return this.copy !== null && this.copy.text === this.text;
    }

    /** @param {string} text */
    edit(text) {
        this.text = text;
        this.wasReloaded = false;
        this.keepDraft();
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.sync(), SAVE_DELAY_MS);
        this.onChange(this, false);
    }

    keepDraft() {
        const version = this.conflict ? 'older' : this.base.version;
        const kept = this.copy && this.isKept ? this.copy.id : '';
        this.hasDraft = storeDraft(this.place, this.draftId, { text: this.text, version, kept });
    }

    /**
     * Runs `step` after those before it, and then sees to it that the text is somewhere safe. It
     * never rejects.
     * @param {() => Promise<void>} step
     */
    inTurn(step) {
        this.queue = this.queue.then(async () => {
            this.error = await step().then(() => null, (error) => error);
            await this.updateCopy().catch(() => {});  // The next turn tries again.
            if (!this.isSaved) this.keepDraft();
            else if (draftsOf(this.place)[this.draftId]) storeDraft(this.place, this.draftId, null);
            this.onChange(this, false);
        });
        return this.queue;
    }

    /** The copy follows the text while that cannot be saved, and goes once it is. */
    async updateCopy() {
        const { copy, text } = this;
        if (this.isSaved) {
            this.copy = null;
        } else if ((this.conflict || this.error) && !this.isKept) {
            const { id, is_new: isNew } = await keepText(this.place, text, 'unsaved');
            this.copy = { text, id: isNew ? id : '' };
        }
        if (copy && copy.id && copy !== this.copy) await discardText(this.place.problem, copy.id);
    }

    /** Saves any edits, or else takes up a change on disk. */
    sync() {
        clearTimeout(this.timer);  // By then the file may have been closed and deleted.
        return this.inTurn(() => (this.isSaved || this.conflict ? this.reread() : this.save()));
    }

    async save() {
        try {
            this.base = await saveText(this.place, this.base, this.text, this.keepBaseAs);
            this.keepBaseAs = '';
            this.hasWritten = true;
        } catch (error) {
            if (!(error instanceof ServerError && error.status === 409)) throw error;
            await this.reread();
        }
    }

    async reread() {
        /** @type {FileOnDisk} */
        const disk = await get('file', { ...this.place });
        if (disk.version === this.base.version && !this.conflict) {
            this.base = disk;  // It may have been locked or unlocked.
            return;
        }
        const isUnedited = () => this.text === plain(this.base.text);
        if (disk.version && plain(disk.text) === this.text) return this.takeUp(disk);
        if (disk.version && isUnedited() && this.hasWritten) await keepText(this.place, this.text, 'replaced');
        if (disk.version && isUnedited()) {
            this.copy = null;  // It stays among the kept texts.
            this.takeUp(disk);
        } else {
            this.conflict = disk;
        }
    }

    /** @param {FileOnDisk} disk */
    takeUp(disk) {
        this.base = disk;
        this.text = plain(disk.text);
        this.conflict = null;
        this.wasReloaded = true;
        this.hasWritten = false;
        this.keepBaseAs = 'replaced';
        this.onChange(this, true);
    }

    /**
     * Gives up the editor's text for the file's, once the workspace has it too.
     * @param {string} [savedText] A text that was saved under another name, and need not be kept.
     */
    takeTheirs(savedText) {
        return this.inTurn(async () => {
            for (let safe = savedText; safe !== this.text;) {
                await keepText(this.place, safe = this.text, 'unsaved');
                this.copy = null;
            }
            this.takeUp(this.conflict || this.base);
        });
    }

    /**
     * Overwrites the version that the user was told of, and no later one.
     * @param {FileOnDisk} disk
     */
    keepMine(disk) {
        return this.inTurn(() => {
            this.base = disk;
            this.conflict = null;
            this.keepBaseAs = 'overwritten';
            return this.save();
        });
    }

    /**
     * Puts a kept text into the editor, and keeps the one that was there.
     * @param {string} text
     */
    async restore(text) {
        for (let safe = ''; safe !== this.text;) await keepText(this.place, safe = this.text, 'replaced');
        this.copy = null;
        this.edit(plain(text));
        this.onChange(this, true);
    }
}
