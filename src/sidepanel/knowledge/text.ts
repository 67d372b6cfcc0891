import { catalogue } from '../../core/text';

export const text = catalogue('knowledgePanel', {
  usePage: 'Use this page for questions',
  pageOn: 'Questions draw on “{title}”. Click to turn this off.',
  pageOff: 'Questions leave the page out. Click to turn this on.',
  sources: 'Sources',
  showPassage: 'Show this passage on the page',
  pdfPage: 'page {page}',
  table: 'Extracted data',
  saveCsv: 'Download CSV',
  showMoreRows: 'Show more rows',
  rowsShown: '{shown} of {count} rows',
  screenshot: 'Take a screenshot',
  screenshotAlt: 'The page as it looks now',
  screenshotTitle: 'Screenshot',
  textOnly: 'Your model reads text only, so it cannot see a picture. Add a model with vision in Settings, or save it.',
  noModel: 'No model is set up that could see a picture. Add one with vision in Settings, or save it.',
  savePicture: 'Save picture',
  tooManyFiles: 'You can attach at most {limit} files. Remove one first.',
  tooManyTabs: 'You can add at most {limit} tabs. Remove one first.',
});
