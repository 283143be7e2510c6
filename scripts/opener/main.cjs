// A file named at a first start opens as text, since VS Code does not yet know of the grid. An extension runs later.
const { commands, Uri, workspace } = require('vscode');

exports.activate = async ({ workspaceState }) => {
  // After a reload, the tabs are the user's.
  if (workspaceState.get('opened')) return;
  await workspaceState.update('opened', true);
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'real-puzzle.gfl');
  await commands.executeCommand('vscode.openWith', example, 'grainfall.grid');
};
