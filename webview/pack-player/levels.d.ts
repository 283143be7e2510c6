declare module '*.gfl' {
  const text: string;
  export default text;
}
