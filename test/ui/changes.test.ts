import { becomes, button, commitInNewRepository, says, useEditor } from './support';

const OLD = '. . # # _1 .\n. . # # x .\n. . . . R .\n# # |1 . . r\n# # r x # #\n';
const NEW = OLD.replaceAll('x', '.');

describe('Show Changes', () => {
  const editor = useEditor();

  it('compares with the last commit from Source Control, and reverts one cell as a step of undo', async () => {
    await commitInNewRepository(editor, 'reviewed', 'a.gfl', OLD);
    editor.write('reviewed/a.gfl', NEW);
    await editor.execute('workbench.view.scm');
    await editor.execute('git.refresh');
    await editor.page.locator('.scm-view .resource', { hasText: 'a.gfl' }).click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Show Changes' }).click({ delay: 150 });
    const grid = await editor.grid();
    await says(grid, '.changes-bar', /since the last commit/);
    await says(grid, '.changes', /Par: 7 → 4[^]*short cut: RRRR/);
    await button(grid, 'Revert 4,1').dblclick();
    await becomes(editor, 'reviewed/a.gfl', OLD.replace('r x', 'r .'));
    await says(grid, '.changes', /Cells changed: 1/);
    await editor.execute('undo');
    await says(grid, '.changes', /Cells changed: 2/);
    await editor.execute('workbench.view.explorer');
  });

  it('compares with the saved file where there is no git, and follows a save', async () => {
    const grid = await editor.open('plain.gfl', OLD);
    await grid.click(0, 0);
    await editor.page.locator('.editor-actions').getByRole('button', { name: 'Show Changes' }).click();
    await says(grid, '.changes-bar', /since the file was saved/);
    await says(grid, '.changes', /0,0: floor → wall/);
    await editor.save();
    await says(grid, '.changes', /The board is the same/);
  });
});
