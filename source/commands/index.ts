import {check} from './check.js';
import {diagnose} from './diagnose.js';
import {drive} from './drive.js';
import {map} from './map.js';
import {play} from './play.js';
import {record} from './record.js';
import type {Command} from './shared/command.js';
import {solve} from './solve.js';
import {trace} from './trace.js';

/** The player comes first, as the default. Each imports its heavy parts only when it runs. */
export const commands: readonly Command[] = [play, solve, map, trace, drive, diagnose, check, record];
