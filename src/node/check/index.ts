export { checkModFolder, type FolderCheckOptions } from './check-folder.js';
