export {describeOutput as lastWords, lastLines as endOf} from './outcome.js';
