export * from '../../support/level-texts';
export * from '../../support/screen-checks';
export { type GridOptions, type GridPage, openGrid } from './grid-page';
export { pseudo } from './languages';
export { appears, eventually, goes, type PageOptions, type Pages, usePages, withPages } from './pages';
export { TestPage } from './test-page';
export { type Theme, THEMES } from './themes';
