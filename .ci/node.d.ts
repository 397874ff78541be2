// The parts of Node.js that the JavaScript runtime uses. Not every build of Node.js comes with types.

declare class Buffer extends Uint8Array {
    static alloc(size: number): Buffer;
    static byteLength(text: string): number;
    static from(source: any): Buffer;
    copy(target: Buffer, at: number, start: number, end: number): number;
    toString(encoding?: string, start?: number, end?: number): string;
    write(text: string, at: number): number;
    writeUInt8(value: number, at: number): number;
    writeInt32LE(value: number, at: number): number;
    writeUInt32LE(value: number, at: number): number;
    writeDoubleLE(value: number, at: number): number;
    writeBigInt64LE(value: bigint, at: number): number;
    writeBigUInt64LE(value: bigint, at: number): number;
}

type CpuUsage = { user: number; system: number };
declare const process: {
    argv: string[];
    env: Record<string, string | undefined>;
    hrtime: { bigint(): bigint };
    cpuUsage(since?: CpuUsage): CpuUsage;
    exit(status: number): never;
};
declare var console: object;
declare const __dirname: string;
declare function require(name: string): any;

declare module 'fs' {
    function existsSync(path: string): boolean;
    function readdirSync(path: string): string[];
    function readFileSync(path: string, encoding: 'utf8'): string;
    function writeFileSync(path: string, text: string): void;
    function readSync(file: number, into: ArrayBufferView, offset: number, length: number,
        position: number | null): number;
    function writeSync(file: number, from: ArrayBufferView | string, offset?: number,
        length?: number, position?: number): number;
}
declare module 'console' {
    class Console {
        constructor(options: { stdout: object; ignoreErrors: boolean; colorMode: boolean });
    }
}
declare module 'inspector' {
    class Session {
        connect(): void;
        connectToMainThread(): void;
        disconnect(): void;
        post(method: string, parameters?: object): void;
    }
}
declare module 'module' {
    class SourceMap {
        constructor(payload: object);
        findEntry(line: number, column: number): { originalLine?: number };
    }
}
declare module 'stream' {
    class Writable {
        write(text: string | Uint8Array): boolean;
    }
}
declare module 'util' {
    function inspect(value: unknown, options: object): string;
}
declare module 'vm' {
    function compileFunction(code: string, parameters: string[], options: object): Function;
}
declare module 'worker_threads' {
    class Worker {
        constructor(file: string, options: object);
    }
    const workerData: any;
}
