/** What the commands use of the debugger. It is imported only when needed, and from one place, so that it builds into one file. */
export {checkProgram} from './check.js';
export {diagnoseAnswer} from './diagnose.js';
export {readLog} from './log/index.js';
export {diagnosisJson, diagnosisText} from './report/diagnosis.js';
export {replayOf} from './report/failure.js';
export {logText} from './report/log.js';
export {printLineAdvice} from './report/print-line.js';
export {ownVerdictText, verdictJson, verdictText} from './report/verdict.js';
export {logJson} from './report/wrong-step.js';
