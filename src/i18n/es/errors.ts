import type { Messages } from "../messages.ts";

export const errorLocation: Messages["errorLocation"] = {
  inLine: (lineNumber, message) => `Línea ${lineNumber}: ${message}`,
  inFile: (fileName, message) => `${fileName}: ${message}`,
  inLink: (message) => `En el enlace: ${message}`,
};

export const errors: Messages["errors"] = {
  tooManyErrors: "Hay más errores. Corrige primero estos.",

  romFileTooLarge:
    "El archivo pasa de 1 MB. Una ROM son unas pocas líneas de texto: comprueba que es el archivo correcto.",
  invalidUtf8: (text) =>
    `«${text}» tiene bytes que no son UTF-8. Guarda el archivo otra vez con la codificación UTF-8, o escribe los símbolos como códigos.`,
  invalidSyntax: (text) =>
    `No se entiende «${text}». Escribe en cada línea una clave, = y su valor, como en sessions = 100. Los comentarios empiezan por #.`,
  invalidListSyntax: (text) =>
    `No se entiende «${text}». Escribe symbols entre corchetes, con comas y con los caracteres entre comillas, como en symbols = [3, 4, "A"].`,
  escapeHint: String.raw`Escribe la barra invertida como "\\" o con su código, 92, y las comillas como "\"" o 34.`,
  unknownKeyWithSuggestion: (key, suggestion) =>
    `No existe la clave «${key}». ¿Querías decir ${suggestion}?`,
  unknownKey: (key, validKeys) =>
    `No existe la clave «${key}». Quítala o usa una de estas: ${validKeys.join(", ")}.`,
  duplicateKey: (key) => `${key} aparece dos veces. Deja solo una.`,
  valueTooLong: (key, maxLength) =>
    `El valor de ${key} pasa de ${maxLength} caracteres. Comprueba que es el texto correcto y acórtalo.`,
  outOfRange: (key, value, min, max) =>
    `${key} no puede ser «${value}». Escribe un número entero de ${min} a ${max}.`,
  thousandsSeparator: (key, value, digits) =>
    `${key} es «${value}», con lo que parece un separador de miles. Escribe solo cifras: ${digits}.`,
  invalidChoice: (key, value, choices) =>
    `${key} no puede ser «${value}». Escribe uno de estos valores: ${choices.join(", ")}.`,

  invalidSymbolCount: (count, min, max) =>
    `symbols necesita de ${min} a ${max} elementos, uno por pareja, y tiene ${count}. Añade o quita alguno.`,
  invalidSymbol: (value) =>
    `symbols no puede contener «${value}». Escribe un código de 1 a 256 o un carácter entre comillas, separados por comas.`,
  unencodableSymbol: (value) =>
    `symbols contiene «${value}», que no está en la página de códigos 437. Elige otro en la tabla del editor de la ROM, o escribe un código de 1 a 256.`,
  duplicateSymbol: (code, glyph) =>
    `symbols contiene dos veces el código ${code} (${glyph}). Pon cada símbolo una vez: el juego forma las parejas.`,
  duplicateBlankSymbol: (firstCode, secondCode) =>
    `symbols contiene los códigos ${firstCode} y ${secondCode}, y los dos se ven en blanco. Deja solo uno.`,
  ambiguousDigit: (digit, code) =>
    `En symbols, "${digit}" puede ser un código o una cifra. Escribe los códigos sin comillas: ${digit} para ese código, o ${code} para la cifra.`,

  invalidPlayerCount: (count, min, max) =>
    `players necesita de ${min} a ${max} nombres separados por comas, y tiene ${count}.`,
  nameTooLong: (name, maxLength) =>
    `El nombre «${name}» es demasiado largo. Usa ${maxLength} caracteres como mucho.`,
  invalidNameCharacter: (name) =>
    `El nombre «${name}» tiene un carácter ilegible. Escríbelo otra vez.`,
  seatCountMismatch: (seatCount, playerCount) =>
    `seats necesita un elemento por cada nombre de players: tiene ${seatCount}, y players tiene ${playerCount}.`,
  keyInQueryString: (key) =>
    `${key} va después de un ?, donde el juego no lo lee. Escribe # en lugar de ?.`,
  keyRequiresGame: (key, game) =>
    `${key} solo funciona con game=${game}. Escribe eso o quita ${key}.`,

  programTooLarge: (maxKilobytes: number) =>
    `Un programa puede ocupar ${maxKilobytes} kB como máximo, y este ocupa más.`,
  tokenizedProgram:
    'Este archivo está en el formato comprimido de BASIC. Cárgalo en GW-BASIC o PC-BASIC y guárdalo como texto con SAVE "NOMBRE",A.',
  binaryProgram: "Este archivo no es texto, así que no puede ser un programa en BASIC.",
  emptyProgram: "Este archivo no tiene líneas. Comprueba que es el correcto y que se ha guardado.",
  missingLineNumber: (rowNumber: number, text: string) =>
    `La fila ${rowNumber} del archivo no tiene número de línea: «${text}». Todas las líneas de un programa empiezan por uno.`,
  lineNumberTooLarge: (rowNumber: number, maxLineNumber: number) =>
    `La fila ${rowNumber} del archivo tiene un número de línea mayor que ${maxLineNumber}, que es el máximo.`,
  unencodableCharacter: (lineNumber: number, character: string) =>
    `La línea ${lineNumber} tiene «${character}», que no está en el juego de caracteres del PC de 1989 (página de códigos 437).`,
  programLineTooLong: (lineNumber: number, maxLength: number) =>
    `La línea ${lineNumber} tiene más de ${maxLength} caracteres. Divídela en dos.`,
  tooManyProgramErrors: "Hay más errores después de estos.",
  corruptProgramLink: "El programa está cortado o dañado. Pide de nuevo el enlace entero.",

  chunkLoadFailed: "Una parte de la página no se ha cargado. Comprueba la conexión.",
  fetchFailed: (reason) =>
    `El servidor no ha entregado este archivo (${reason}). Comprueba la conexión y recarga la página.`,
  fileReadFailed: (reason) => `No se ha podido abrir el archivo (${reason}). Elígelo otra vez.`,
  saveFailed:
    "No se puede guardar la partida, porque el almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando, pero se perderá al recargar.",
  corruptSave: "Una partida guardada está dañada y no se puede abrir. Se ha dejado como estaba.",
  unsupportedSaveVersion:
    "Una partida guardada es de una versión más nueva de Memori, que hace falta para abrirla. Se ha dejado como estaba.",
  startupFailed: (reason) =>
    `Memori no puede arrancar: ${reason}. Recarga la página o prueba con un navegador actualizado.`,
  javaScriptRequired: "Memori necesita JavaScript. Actívalo y recarga la página.",
};
