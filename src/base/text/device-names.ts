/** Whether Windows keeps this name for a device, so that no file or folder may have it, whatever its ending. */
export const isDeviceName = (name: string): boolean => /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i.test(name);
