// Judges variants, and says whenever the result is not for the code in the editor.

import { fill, html } from './dom.js';
import { comparisonParts, reports } from './results.js';
import { showTrace } from './trace_dialog.js';

const FUZZ_SECONDS = '30';
const BENCH_SECONDS = '15';

/** @type {Record<string, string>} */
const TITLES = { run: 'Running', submit: 'Submitting', fuzz: `Fuzzing for ${FUZZ_SECONDS} s` };

/** @param {Result} result */
const fileNameOf = ({ file }) => String(file.split('/').pop());

export class Judging {
    /** @param {import('./problem_screen.js').ProblemScreen} screen */
    constructor(screen) {
        this.screen = screen;
        /**
         * The last outcome: the variants that it is for, their versions, and where it is shown.
         * @type {{names: string[], versions: Record<string, string>, box: HTMLElement, caveat: HTMLElement} | null}
         */
        this.last = null;
    }

    /**
     * Whether the editor shows the very text that was judged under this name.
     * @param {string} name
     */
    isInEditor(name) {
        const { file } = this.screen.code;
        return Boolean(this.last && file && file.name === name && file.isSaved &&
            file.base.version === this.last.versions[name]);
    }

    /** To be called whenever the editor's text or file changes. */
    updateCaveat() {
        const { file } = this.screen.code;
        if (!this.last || !file) return;
        const { names, box, caveat } = this.last;
        const isOther = !names.includes(file.name);
        const isOutdated = !isOther && !this.isInEditor(file.name);
        const text = isOther ? `This result is for ${names.join(', ')}. The editor shows ${file.name}.`
            : isOutdated ? `This result is for an earlier text of ${file.name}, which has changed since.` : '';
        box.classList.toggle('outdated', isOutdated || (isOther && names.length === 1));
        if (caveat.textContent !== text) fill(caveat, text && html('p', { class: 'notice warn' }, text));
    }

    /**
     * @param {string} title
     * @param {{command: string, variants: string[]}} request
     * @param {(outcome: any) => Child[]} present
     * @param {(outcome: any) => void} [onShown]
     */
    start(title, request, present, onShown) {
        const { code, output, slug } = this.screen;
        output.run(title, async () => {
            await code.requireSaved();
            return { problem: slug, ...request };
        }, (outcome) => {
            const caveat = html('div', { class: 'caveat' });
            const box = html('div', { class: 'stack' }, caveat, present(outcome));
            this.last = { names: request.variants, versions: outcome.versions, box, caveat };
            this.updateCaveat();
            if (onShown) onShown(outcome);
            return [box];
        });
    }

    /** @param {Result} result */
    markLine(result) {
        const { failure } = result;
        if (!failure || !failure.line || !this.isInEditor(fileNameOf(result))) return;
        this.screen.code.editor.mark(failure.line, failure.message);
    }

    /** @param {() => void} judgeAgain @returns {import('./failure.js').Actions} */
    actions(judgeAgain) {
        const { screen } = this;
        const { code, input } = screen;
        return {
            addReference: () => screen.addReference(),
            editRules: () => screen.editRules(),
            useInput: (text) => input.use(text),
            trace: (result, failure) => showTrace(screen, fileNameOf(result), failure),
            judgeAgain,
            help: screen.help,
            onSettled: () => screen.listVariants().catch(() => {}),
            showLine: async (result) => {
                if (!code.file || code.file.name !== fileNameOf(result)) await screen.open(fileNameOf(result));
                this.markLine(result);
                code.editor.focus(Number(result.failure && result.failure.line));
            },
        };
    }

    /** @param {string} command @param {string[]} [names] By default, the open variant. */
    judge(command, names) {
        const { screen } = this;
        const { code, input, problem } = screen;
        const variants = names || (code.file && [code.file.name]);
        if (!variants) return;
        const actions = this.actions(() => this.judge(command, variants));
        const more = command === 'fuzz' ? { seconds: FUZZ_SECONDS } : command === 'run' ? input.option : {};
        code.editor.clearMark();
        this.start(TITLES[command], { command, variants, ...more },
            ({ results }) => reports(problem, results, command, actions), ({ results }) => {
                results.forEach(this.markLine, this);
                if (command === 'submit') screen.onSubmitted();
            });
    }

    /** @param {string[]} variants */
    compare(variants) {
        const request = { command: 'bench', variants, seconds: BENCH_SECONDS };
        const { problem } = this.screen;
        this.start(`Comparing for about ${BENCH_SECONDS} s`, request, ({ results }) =>
            comparisonParts(problem, results, this.actions(() => this.compare(variants))));
    }
}
