// One problem: its statement and variants beside the editor and the results.

import { CodePane } from './code_pane.js';
import { button, errorBox, fill, html, noticeRow } from './dom.js';
import { ownDraftId, plain } from './drafts.js';
import { Help } from './help.js';
import { Judging } from './judging.js';
import { KeptPane } from './kept_pane.js';
import { controlKey } from './keys.js';
import { languagesOf, problemAddress, titleOf } from './labels.js';
import { addVariant, askForNewName, askForVariant } from './new_variant.js';
import { OutputPane } from './output_pane.js';
import { OwnInput } from './own_input.js';
import { askForReference, removeReference } from './reference.js';
import { freshStart } from './review.js';
import { RulesPane } from './rules_pane.js';
import { get, judge, post, shownProblem } from './server.js';
import { statementPane } from './statement.js';
import { browser, recallLatest, rememberLatest } from './storage.js';
import { SubmissionsPane } from './submissions_pane.js';
import { showTab, tabs } from './tabs.js';
import { showTrace } from './trace_dialog.js';
import { VariantsPane } from './variants_pane.js';

const SHORTCUTS = [["Ctrl + '", 'Run'], ['Ctrl + Enter', 'Submit'], ['Ctrl + Shift + Enter', 'Fuzz'],
    ['Esc', 'Stop'], ['Esc, Tab', 'Leave the editor']];

export class ProblemScreen {
    /** @param {ShownProblem} problem @param {Language[]} languages @param {AbortSignal} leaving */
    constructor(problem, languages, leaving) {
        this.problem = problem;
        this.slug = problem.problem;
        this.languages = languages;
        /** @type {Variant[]} */
        this.variants = [];
        /** @type {Judging} */
        this.judging = new Judging(this);
        /** @type {CodePane} */
        this.code = new CodePane(this.slug,
            { copy: () => this.askForCopy(), onChange: () => this.onCodeChange() }, leaving);
        this.output = new OutputPane(leaving);
        this.input = new OwnInput(problem);
        this.variantsPane = new VariantsPane(this.slug, {
            open: ({ name }) => this.open(name),
            add: () => askForVariant(this.slug, languages, (name) => this.open(name)),
            rename: ({ name }) => askForNewName(name, (wanted) => this.rename(name, wanted)),
            remove: ({ name }) => this.attempt(() => this.remove(name)),
            fuzz: (names) => this.judging.judge('fuzz', names),
            compare: (names) => this.judging.compare(names),
            addReference: () => this.addReference(),
            removeReference: ({ name }) => confirm(`Stop trusting ${name}?`) &&
                this.attempt(async () => this.showChange(await removeReference(this.slug, name))),
        });
        this.kept = new KeptPane(this.slug, {
            restore: (kept) => this.restore(kept),
            saveAs: ({ name, text }) => askForVariant(this.slug, languages, (added) => this.open(added),
                { text, language: this.languageOf(name) }),
            show: () => showTab(this.kept.title),
        }, leaving);
        this.statementTitle = html('span', {}, 'Statement');
        /** @type {Help} */
        this.help = new Help(problem, () => showTab(this.statementTitle));
        this.statement = html('div', {}, statementPane(problem, this.help.element));
        this.reviewOffer = html('div', { class: 'review-offer', hidden: !problem.due },
            noticeRow('', 'This problem is due for review.',
                button('Start afresh', () => this.review(), { class: 'small' })));
        /** @type {RulesPane | null} */
        this.rules = null;
        this.rulesTitle = html('span', {}, 'Rules');
        /** @type {SubmissionsPane} */
        this.submissions = new SubmissionsPane(this);
        /** @type {HTMLSelectElement} */
        this.choice = html('select', { 'aria-label': 'Variant', change: () => this.switchTo(this.choice.value) });
        this.tools = html('div', { class: 'tools row', hidden: true },
            this.choice, button('New', this.variantsPane.actions.add, { title: 'Add a variant' }),
            this.code.status, button('Run', () => this.judging.judge('run'), { title: SHORTCUTS[0][0] }),
            button('Trace', () => this.code.file && showTrace(this, this.code.file.name),
                { title: 'Step through my own input, or else the last failure' }),
            button('Fuzz', () => this.judging.judge('fuzz'), { title: SHORTCUTS[2][0] }),
            button('Submit', () => this.judging.judge('submit'), { class: 'primary', title: SHORTCUTS[1][0] }));
        this.start = html('div', { class: 'start stack', hidden: true }, html('h2', {}, 'Choose a language'),
            html('div', { class: 'row' }, languages.map(({ name, title }) => button(title, () =>
                this.attempt(async () => this.open(await addVariant(this.slug, 'mine', { language: name })))))),
            html('p', { class: 'dim' }, `Your work is saved as you type, in solutions/${this.slug}/.`));
        addEventListener('keydown', (event) => this.onKey(event), { signal: leaving, capture: true });
        addEventListener('focus', () => this.listVariants().catch(() => {}), { signal: leaving });
    }

    layout() {
        const rules = html('div');
        this.showKeys();
        return html('div', { class: 'problem' },
            html('div', { class: 'card side' }, tabs([
                { title: this.statementTitle, panel: this.statement },
                { title: 'Variants', panel: this.variantsPane.element },
                { title: 'Submissions', panel: this.submissions.element, onShow: () => this.submissions.load() },
                { title: this.kept.title, panel: this.kept.element,
                    onShow: () => this.kept.load().then(() => this.kept.markSeen()) },
                ...(this.problem.built_in ? []
                    : [{ title: this.rulesTitle, panel: rules, onShow: () => this.loadRules(rules) }]),
            ])),
            html('div', { class: 'card work' },
                this.tools, this.reviewOffer, this.kept.news, this.start, this.code.element),
            html('div', { class: 'card console' }, html('div', { class: 'own-input' }, this.input.label,
                button('Clear', () => this.output.running || this.showKeys(), { class: 'quiet small' }),
                this.input.box),
            this.output.element));
    }

    showKeys() {
        fill(this.output.element, html('div', { class: 'keys dim' }, SHORTCUTS.map(([keys, action]) =>
            html('span', {}, html('kbd', {}, keys), ` ${action}`))));
    }

    /** @param {KeyboardEvent} event */
    onKey(event) {
        if (document.querySelector('dialog')) return;
        if (event.key === 'Escape') this.output.stop();
        const key = controlKey(event);
        if (!['Enter', "'", 's'].includes(key)) return;
        event.preventDefault();
        if (key === 's' && this.rules && this.rules.element.contains(document.activeElement)) this.rules.save();
        else if (key === 's') this.attempt(() => this.code.requireSaved());
        else if (!event.repeat) this.judging.judge(key === "'" ? 'run' : event.shiftKey ? 'fuzz' : 'submit');
    }

    /** @param {HTMLElement} panel Its editors are made only once it is shown. */
    loadRules(panel) {
        if (!this.rules) panel.append((this.rules = new RulesPane(this.slug, () => this.onNewRules())).element);
        return this.rules.load();
    }

    /** A result that is on show was reached under the old ones. */
    async onNewRules() {
        Object.assign(this.problem, await shownProblem(this.slug));
        fill(this.statement, statementPane(this.problem, this.help.element));
        if (!this.output.running) this.showKeys();
    }

    onCodeChange() {
        const { file } = this.code;
        this.kept.news.hidden = Boolean(file && (file.conflict || file.error));
        this.judging.updateCaveat();
    }

    /** @param {() => Promise<unknown>} action */
    attempt(action) {
        return action().catch((error) => this.output.show(errorBox(error)));
    }

    async loadVariants() {
        const variants = await get('variants', { problem: this.slug });
        if (JSON.stringify(variants) !== JSON.stringify(this.variants) || variants.length === 0) {
            this.variantsPane.update(this.variants = variants);
        }
    }

    async listVariants() {
        await this.loadVariants();
        this.showChoice();
    }

    /** The menu names the file that is in the editor. */
    showChoice() {
        const current = this.code.file && this.code.file.name;
        const names = new Set([...this.variants.filter(({ own }) => own).map(({ name }) => name), current]);
        fill(this.choice, [...names].map((name) =>
            name && html('option', { value: name, selected: name === current }, name)));
        this.tools.hidden = !current;
        this.start.hidden = Boolean(current);
    }

    /** A solution earns the walkthrough, and ends a review. */
    async onSubmitted() {
        if (!this.submissions.element.hidden) this.submissions.load();
        const fresh = await judge({ command: 'show', problem: this.slug }).catch(() => null);
        if (!fresh) return;
        this.help.update(fresh);
        if (!fresh.due) this.reviewOffer.hidden = true;
    }

    review() {
        return this.attempt(async () => {
            await this.open(await freshStart(this.slug));
            this.reviewOffer.hidden = true;
        });
    }

    /**
     * Leaves the focus where it is, so that the arrow keys can go on through the menu.
     * @param {string | null} wanted If there is no such variant, the first of the user's own.
     * @param {boolean} [mayBeMissing] Whether to open it even then.
     */
    switchTo(wanted, mayBeMissing = Boolean(wanted && ownDraftId({ problem: this.slug, name: wanted }))) {
        return this.attempt(async () => {
            await this.loadVariants();
            const variant = this.variants.find(({ name }) => name === wanted) ||
                (wanted && mayBeMissing && { name: wanted, language: this.languageOf(wanted), own: true }) ||
                this.variants.find(({ own }) => own);
            if (variant && await this.code.open(variant) && variant.own) {
                rememberLatest(`variant ${this.slug}`, variant.name);
            }
        }).then(() => this.showChoice());
    }

    /** @param {string | null} wanted */
    async open(wanted) {
        const before = document.activeElement;
        await this.switchTo(wanted);
        // What is being typed into another box must not end up in the file.
        const now = document.activeElement;
        if (now && now !== before && now.matches('input, textarea')) return;
        // In one column, the focus would scroll the statement away.
        if (!matchMedia('(max-width: 860px)').matches) this.code.editor.focus();
    }

    /** @param {string} file */
    languageOf(file) {
        const listed = this.variants.find(({ name }) => name === file);
        const [byExtension] = this.languages.filter(({ extension }) => file.endsWith(extension));
        return listed ? listed.language : (byExtension || this.languages[0]).name;
    }

    /** @param {KeptText} kept @returns {Promise<boolean>} Whether the file now has that text. */
    async restore({ name, text }) {
        if (!this.code.file || this.code.file.name !== name) await this.switchTo(name, true);
        const { file } = this.code;
        if (!file || file.name !== name) return false;
        await this.attempt(async () => {
            if (file.base.locked) throw new Error(`${name} cannot be edited: ${file.base.locked}.`);
            await file.restore(text);
            await file.sync();
            await this.listVariants();
            this.code.editor.focus();
        });
        return file.isSaved && file.text === plain(text);
    }

    /**
     * Renames or deletes a variant. If it is open, the editor lets go of it meanwhile.
     * @param {'rename' | 'delete'} change @param {{name: string, wanted?: string}} request
     * @returns {Promise<{name?: string, id?: string}>}
     */
    async changeFile(change, request) {
        const isOpen = this.code.file !== null && this.code.file.name === request.name;
        if (isOpen) await this.code.close();
        let next = request.name;
        try {
            const outcome = await post(change, { problem: this.slug, ...request });
            next = outcome.name;
            return outcome;
        } finally {
            await (isOpen ? this.switchTo(next) : this.attempt(() => this.listVariants()));
        }
    }

    /** @param {string} name @param {string} wanted */
    async rename(name, wanted) {
        const renamed = await this.changeFile('rename', { name, wanted });
        return () => this.variantsPane.focusOn(String(renamed.name));
    }

    /** @param {string} name */
    async remove(name) {
        await this.kept.announceDeletion(String((await this.changeFile('delete', { name })).id));
    }

    editRules() {
        showTab(this.rulesTitle);
    }

    askForCopy() {
        const { file } = this.code;
        if (!file) return;
        const { name, text, isSaved } = file;
        askForVariant(this.slug, this.languages, async (added) => {
            if (!isSaved) await file.takeTheirs(text);
            this.open(added);
        }, { language: this.languageOf(name), ...(isSaved ? { from: name } : { text }) });
    }

    addReference() {
        askForReference(this.problem, this.languages, (notice) => this.attempt(() => this.showChange(notice)));
    }

    /** @param {HTMLElement} notice What happened to the references. */
    async showChange(notice) {
        await this.listVariants();
        if (this.code.file) await this.code.file.sync();
        this.output.show(notice);
    }
}

/**
 * @param {HTMLElement} place @param {{slug: string, isReview: boolean}} wanted @param {Workspace} workspace
 * @param {AbortSignal} leaving
 */
export async function problemScreen(place, { slug, isReview }, { languages }, leaving) {
    const problem = await shownProblem(slug);
    if (leaving.aborted) return;
    document.title = `${titleOf(problem)} · Judge kit`;
    browser.remember('last problem', problem.problem);
    const screen = new ProblemScreen(problem, languagesOf(problem, languages), leaving);
    fill(place, screen.layout());
    // A reload should not leave whichever variant is open by then.
    if (isReview) history.replaceState(null, '', problemAddress(problem.problem));
    await (isReview ? screen.review() : screen.open(recallLatest(`variant ${problem.problem}`)));
    await screen.kept.load();
}
