// A file named at a first start opens as text, since VS Code does not yet know of the grid. An extension runs later.
const { commands, Uri, workspace } = require('vscode');

exports.activate = () => {
  const example = Uri.joinPath(workspace.workspaceFolders[0].uri, 'real-puzzle.gfl');
  void commands.executeCommand('vscode.openWith', example, 'grainfall.grid');
};
