// Moves through the steps of a trace, and marks each one's line in the code.

import { button, fill, html } from './dom.js';
import { Editor } from './editor.js';
import { NodePictures } from './trace_nodes.js';
import { callStack, variableParts } from './trace_state.js';

/** @param {TraceStep} step */
function whatHappens({ event, line, function: name, result }) {
    if (event === 'line') return `Line ${line} is about to run`;
    if (event === 'call') return `${name}() is called`;
    return `${name}() returns${result === null ? '' : ` ${result.slice(0, 120)}`}`;
}

export class TracePlayer {
    /**
     * @param {HTMLElement} place @param {Trace} trace @param {string} language
     * @param {(step: number) => void} recordFrom Asks for the steps from this number on.
     */
    constructor(place, trace, language, recordFrom) {
        const { steps, repeat, fault, notes, skipped, next } = trace;
        this.trace = trace;
        this.nodes = new NodePictures(trace);
        this.at = 0;
        /** @type {HTMLInputElement} */
        this.slider = html('input', { type: 'range', class: 'grow', min: 0, max: steps.length - 1,
            'aria-label': 'Step', input: () => this.go(Number(this.slider.value)) });
        this.status = html('p', { class: 'trace-status', role: 'status' });
        this.state = html('div', { class: 'trace-state stack', tabindex: 0, role: 'region',
            'aria-label': 'Variables' });
        const code = html('div', { class: 'editor' });
        const forward = button('Next', () => this.go(this.at + 1), { class: 'primary', title: '→' });
        const small = { class: 'small' };
        fill(place,
            notes.length > 0 && html('div', { class: 'notice warn row' },
                html('span', { class: 'grow' }, notes.join(' ')),
                repeat && button('Go to that turn', () => this.go(repeat.first), small),
                skipped > 0 && button('First steps', () => recordFrom(1), small),
                next !== null && button('Later steps', () => recordFrom(next), small)),
            fault && html('p', { class: 'notice bad' },
                `${fault.verdict}${fault.line ? ` at line ${fault.line}` : ''}: ${fault.message}`),
            steps.length > 0 && [html('div', { class: 'row trace-controls' },
                button('Back', () => this.go(this.at - 1), { title: '←' }), forward,
                button('Over', () => this.stepOver(1), { title: 'Shift + →: pass over any call' }),
                this.slider, this.status),
            html('div', { class: 'trace-panes' }, code, this.state)]);

        this.editor = new Editor(code, () => {});
        this.editor.open(trace.source, language, true);
        this.editor.view.setOption('readOnly', 'nocursor');
        this.editor.view.on('gutterClick', (view, line) => this.goToLine(line + 1));
        for (const { line } of repeat ? steps.slice(repeat.first, repeat.first + repeat.length) : []) {
            this.editor.view.addLineClass(line - 1, 'gutter', 'repeated-line');
        }
        if (steps.length === 0) return;
        this.go(repeat ? repeat.first : fault && fault.verdict === 'RE' && next === null ? steps.length - 1 : 0);
        forward.focus();
    }

    /** @param {KeyboardEvent} event */
    onKey(event) {
        const way = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
        if (!way || event.altKey || event.ctrlKey || event.metaKey || this.trace.steps.length === 0) return;
        event.preventDefault();
        if (event.shiftKey && Number.isFinite(way)) this.stepOver(way);
        else this.go(this.at + way);
    }

    /** @param {number} way 1 or -1. */
    stepOver(way) {
        const { steps } = this.trace;
        let at = this.at + way;
        while (steps[at] && steps[at].depth > steps[this.at].depth) at += way;
        this.go(at);
    }

    /** @param {number} wanted The line whose next run to go to, or else its first. */
    goToLine(wanted) {
        const runs = this.trace.steps.flatMap(({ line }, at) => (line === wanted ? [at] : []));
        if (runs.length > 0) this.go(runs.find((at) => at > this.at) ?? runs[0]);
    }

    /** @param {number} wanted */
    go(wanted) {
        const { trace, editor: { view } } = this;
        const { steps, skipped, stdout } = trace;
        view.removeLineClass(steps[this.at].line - 1, 'background', 'current-line');
        this.at = Math.max(0, Math.min(wanted, steps.length - 1));
        const step = steps[this.at];
        view.addLineClass(step.line - 1, 'background', 'current-line');
        view.scrollIntoView({ line: Math.max(0, Math.min(step.line, view.lineCount()) - 1), ch: 0 }, 50);

        this.slider.value = String(this.at);
        fill(this.status, html('strong', {}, whatHappens(step)),
            html('span', { class: 'dim' }, ` · step ${skipped + this.at + 1} of ${skipped + steps.length}`));
        const callers = callersOf(steps, this.at);
        const { scrollTop } = this.state;
        fill(this.state, this.nodes.picture(this.at, callers), variableParts(trace, this.at, this.nodes),
            callStack(steps, [...callers, this.at], (at) => {
                this.go(at);
                this.state.focus();
            }),
            stdout && this.at === steps.length - 1 && html('section', { class: 'part' },
                html('h3', {}, 'Printed'), html('pre', { class: 'value' }, stdout)));
        this.state.scrollTop = scrollTop;
    }
}

/**
 * The last step of each call that is waiting for this one, the outermost first.
 * @param {TraceStep[]} steps @param {number} index
 */
function callersOf(steps, index) {
    const callers = [];
    for (let at = index - 1, { depth } = steps[index]; at >= 0 && depth > 1; --at) {
        if (steps[at].depth >= depth) continue;
        callers.unshift(at);
        ({ depth } = steps[at]);
    }
    return callers;
}
