// Edits an imported problem's constraints, comparison and hooks. The server tries an edit first.

import { bullets, button, errorBox, field, fill, html, noticeRow } from './dom.js';
import { Editor } from './editor.js';
import { HookBox } from './hook_box.js';
import { get, post, ServerError } from './server.js';
import { recallLatest, rememberLatest } from './storage.js';

const COMPARISONS = [
    ['exact', 'It equals the expected one'], ['any-order', 'It has the same items, in any order'],
    ['any-order-deep', 'The same, and its inner lists may be in any order too'],
    ['float', 'It is within a tolerance'], ['checker', 'A checker accepts it'],
];

const PARTS = { constraints: 'Constraints', checker: 'Checker', inputs: 'Valid inputs' };

export class RulesPane {
    /** @param {string} problem @param {() => unknown} onSaved */
    constructor(problem, onSaved) {
        this.problem = problem;
        this.onSaved = onSaved;
        this.key = `rules ${problem}`;
        /** That of the rules which the edits were made from. It is '' until they are loaded. */
        this.version = '';
        this.isSaving = false;
        const onEdit = () => this.onEdit();
        const frame = html('div', { class: 'editor' });
        this.constraints = new Editor(frame, onEdit, 'Constraints');
        this.unread = html('textarea', { name: 'not_understood', rows: 3, spellcheck: 'false', input: onEdit });
        this.compare = html('select', { name: 'compare', change: onEdit },
            COMPARISONS.map(([value, title]) => html('option', { value }, title)));
        this.tolerance = html('input', { name: 'tolerance', input: onEdit });
        this.toleranceField = field('Tolerance', this.tolerance, 'Absolute or relative, whichever allows more.');
        this.checker = new HookBox('checker', onEdit);
        this.inputs = new HookBox('inputs hook', onEdit);
        this.inputsFold = html('details', {},
            html('summary', {}, 'Valid inputs: code for rules that no constraint can state'), this.inputs.element);
        this.outcome = html('div', { role: 'status' });
        this.status = html('small', { class: 'dim' });
        this.form = html('div', { class: 'stack', hidden: true },
            html('div', { class: 'field constraint-lines' }, html('span', {}, 'Constraints'), frame,
                html('small', { class: 'dim' },
                    'One on each line, such as 1 <= nums.length <= 10^5, or nums is sorted.')),
            field('Not understood', this.unread, 'While a line stands here, a failure on a generated input is only ' +
                'a doubt. Restate it above or as code below, and then delete it.'),
            field('An answer is right if', this.compare), this.toleranceField,
            this.checker.element, this.inputsFold);
        const footer = html('footer', { class: 'stack' }, this.outcome,
            html('div', { class: 'row' },
                button('Check and save', () => this.save(), { class: 'primary', title: 'Ctrl + S' }),
                button('Discard edits', () => this.discard()), this.status));
        this.element = html('div', { class: 'stack rules' }, this.form, footer);
    }

    /** Shows the rules on disk, with any edits that were left unsaved. */
    async load() {
        try {
            /** @type {Rules} */
            const rules = await get('rules', { problem: this.problem });
            /** @type {RuleEdit | null} */
            const draft = JSON.parse(recallLatest(this.key) || 'null');
            const shown = draft || { ...rules, hooks: {} };
            this.version = shown.version;
            this.constraints.open(shown.constraints, 'text', false);
            this.unread.value = shown.not_understood;
            this.compare.value = shown.compare;
            this.tolerance.value = String(shown.tolerance);
            this.checker.show(rules.checker, shown.hooks);
            this.inputs.show(rules.inputs, shown.hooks);
            this.inputsFold.open = rules.inputs.some((file) => file.is_written || file.name in shown.hooks);
            this.form.hidden = false;
            this.refresh();
        } catch (error) {
            fill(this.outcome, errorBox(error));
        }
    }

    refresh() {
        this.toleranceField.hidden = this.compare.value !== 'float';
        this.checker.element.hidden = this.compare.value !== 'checker';
        this.status.textContent = recallLatest(this.key) === null ? '' : 'Your edits are not in use yet.';
    }

    /** @returns {RuleEdit} */
    get edit() {
        return {
            version: this.version, constraints: this.constraints.text, not_understood: this.unread.value,
            compare: this.compare.value, tolerance: parseFloat(this.tolerance.value),
            hooks: { ...this.checker.change(this.compare.value === 'checker'), ...this.inputs.change(false) },
        };
    }

    onEdit() {
        rememberLatest(this.key, JSON.stringify(this.edit));
        fill(this.outcome);
        this.refresh();
    }

    async discard() {
        if (recallLatest(this.key) !== null && !confirm('Discard your edits of the rules?')) return;
        rememberLatest(this.key, null);
        fill(this.outcome);
        await this.load();
    }

    async save() {
        if (this.isSaving || !this.version) return;
        this.isSaving = true;
        fill(this.outcome, html('span', { class: 'spinner' }));
        try {
            const { edit } = this;
            const { flaw, notes } = await post('rules', { problem: this.problem, ...edit });
            await (flaw ? this.showFlaw(flaw) : this.showSaved(edit, notes));
        } catch (error) {
            const isConflict = error instanceof ServerError && error.status === 409;
            fill(this.outcome, isConflict ? this.conflictNotice() : errorBox(error));
        }
        this.isSaving = false;
    }

    /** @param {RuleEdit} saved @param {string[]} notes */
    async showSaved(saved, notes) {
        const { version } = await get('rules', { problem: this.problem });
        // What was typed during the check stays a draft.
        const isSame = JSON.stringify(this.edit) === JSON.stringify(saved);
        rememberLatest(this.key, isSame ? null : JSON.stringify({ ...this.edit, version }));
        await this.load();
        await this.onSaved();
        fill(this.outcome, html('div', { class: `notice ${notes.length > 0 ? 'warn' : 'good'}` },
            html('p', {}, 'The rules are saved.'), bullets(notes)));
    }

    /** @param {RuleFlaw} flaw */
    showFlaw({ part, line, cause }) {
        const place = part && `${PARTS[part]}${line > 0 ? `, line ${line}` : ''}: `;
        fill(this.outcome, errorBox(`Nothing was saved. ${place}${cause}`));
        if (!part || line === 0) return;
        if (part === 'inputs') this.inputsFold.open = true;
        const editor = part === 'constraints' ? this.constraints : this[part].editor;
        editor.mark(line, cause);
        editor.focus(line);
    }

    conflictNotice() {
        const overwrite = async () => {
            ({ version: this.version } = await get('rules', { problem: this.problem }));
            await this.save();
        };
        return noticeRow('warn', 'Nothing was saved, as the rules were changed elsewhere since you began.',
            button('Save mine over them', () => overwrite().catch((error) => fill(this.outcome, errorBox(error)))),
            button('Take theirs', () => this.discard()));
    }
}
