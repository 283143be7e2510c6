/** The files of levels/campaign, without their extension. A static list, since the web cannot list folders. */
export const CAMPAIGN: readonly { folder: string; name: string; files: readonly string[] }[] = [];
