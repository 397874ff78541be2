// What `trace --json` prints, as docs/trace.md describes it.

/** A plain string is the text of a number, a character, a truth value or null. */
type Seen = string | SeenText | SeenItems | SeenLink;
interface SeenText { kind: 'string'; text: string; more: number }
interface SeenItems { kind: 'list' | 'tuple' | 'set' | 'map'; items: Seen[]; more: number }
interface SeenLink { kind: 'object'; id: number }
interface SeenObject { id: number; class: string; fields: Record<string, Seen> }

interface TraceStep {
    line: number;
    function: string;
    depth: number;
    variables: Record<string, string>;
    event: 'call' | 'line' | 'return';
    result: string | null;
    changed: string[];
    parameters: string[];
    values: Record<string, number>;
    objects: number[];
}
interface Trace {
    solution: string;
    source: string;
    input: Value[];
    has_expected: boolean;
    expected: Value;
    has_actual: boolean;
    actual: Value;
    fault: { verdict: string; message: string; line: number | null } | null;
    repeat: { first: number; length: number; exact: boolean } | null;
    stdout: string;
    notes: string[];
    skipped: number;
    next: number | null;
    indices: Record<string, string[][]>;
    steps: TraceStep[];
    values: Seen[];
    objects: SeenObject[];
}
