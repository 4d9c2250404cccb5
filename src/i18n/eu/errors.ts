import type { Messages } from "../messages.ts";

export const errorLocation: Messages["errorLocation"] = {
  inLine: (lineNumber, message) => `${lineNumber}. lerroa: ${message}`,
  inFile: (fileName, message) => `${fileName}: ${message}`,
  inLink: (message) => `Estekan: ${message}`,
};

export const errors: Messages["errors"] = {
  tooManyErrors: "Akats gehiago daude. Zuzendu hauek lehenik.",

  romFileTooLarge:
    "Fitxategiak 1 MB baino gehiago du. ROM bat testu-lerro gutxi batzuk dira: egiaztatu fitxategi zuzena dela.",
  invalidUtf8: (text) =>
    `«${text}» testuak UTF-8 ez diren byteak ditu. Gorde fitxategia berriro UTF-8 kodeketarekin, edo idatzi ikurrak kode gisa.`,
  invalidSyntax: (text) =>
    `Ezin da irakurri «${text}». Idatzi lerro bakoitzean gako bat, = eta haren balioa, adibidez sessions = 100. Iruzkinak # ikurrarekin hasten dira.`,
  invalidListSyntax: (text) =>
    `Ezin da irakurri «${text}». Idatzi symbols kortxete artean, komaz bereizita eta karaktereak komatxo artean, adibidez symbols = [3, 4, "A"].`,
  escapeHint: String.raw`Idatzi alderantzizko barra "\\" gisa edo 92 kodearekin, eta komatxoa "\"" gisa edo 34 kodearekin.`,
  unknownKeyWithSuggestion: (key, suggestion) =>
    `Ez dago «${key}» gakorik. ${suggestion} esan nahi zenuen?`,
  unknownKey: (key, validKeys) =>
    `Ez dago «${key}» gakorik. Kendu, edo erabili hauetako bat: ${validKeys.join(", ")}.`,
  duplicateKey: (key) => `${key} bi aldiz ageri da. Utzi bakarra.`,
  valueTooLong: (key, maxLength) =>
    `${key} gakoaren balioak ${maxLength} karaktere baino gehiago ditu. Egiaztatu testu zuzena dela, eta laburtu.`,
  outOfRange: (key, value, min, max) =>
    `${key} ezin da «${value}» izan. Idatzi ${min} eta ${max} arteko zenbaki oso bat.`,
  thousandsSeparator: (key, value, digits) =>
    `${key} «${value}» da, eta badirudi milakoen bereizlea duela. Idatzi zifrak bakarrik: ${digits}.`,
  invalidChoice: (key, value, choices) =>
    `${key} ezin da «${value}» izan. Idatzi hauetako bat: ${choices.join(", ")}.`,

  invalidSymbolCount: (count, min, max) =>
    `symbols zerrendak ${min} eta ${max} elementu artean behar ditu, bikoteko bat, eta ${count} ditu. Gehitu edo kendu batzuk.`,
  invalidSymbol: (value) =>
    `symbols zerrendan ezin da «${value}» egon. Idatzi 1 eta 256 arteko kode bat edo karaktere bat komatxo artean, komaz bereizita.`,
  unencodableSymbol: (value) =>
    `symbols zerrendako «${value}» ez dago 437 kode-orrian. Aukeratu beste bat ROM editorearen taulan, edo idatzi 1 eta 256 arteko kode bat.`,
  duplicateSymbol: (code, glyph) =>
    `symbols zerrendan ${code} kodea (${glyph}) bi aldiz dago. Jarri ikur bakoitza behin: jokoak osatzen ditu bikoteak.`,
  duplicateBlankSymbol: (firstCode, secondCode) =>
    `symbols zerrendan ${firstCode} eta ${secondCode} kodeak daude, eta biak hutsik ikusten dira. Utzi bakarra.`,
  ambiguousDigit: (digit, code) =>
    `symbols zerrendan, "${digit}" kodea edo zifra izan daiteke. Idatzi kodeak komatxorik gabe: ${digit} kode horretarako, edo ${code} zifrarako.`,

  invalidPlayerCount: (count, min, max) =>
    `players zerrendak ${min} eta ${max} izen artean behar ditu, komaz bereizita, eta ${count} ditu.`,
  nameTooLong: (name, maxLength) =>
    `«${name}» izena luzeegia da. Erabili ${maxLength} karaktere gehienez.`,
  invalidNameCharacter: (name) => `«${name}» izenak karaktere irakurtezin bat du. Idatzi berriro.`,
  seatCountMismatch: (seatCount, playerCount) =>
    `seats zerrendak elementu bat behar du players zerrendako izen bakoitzeko: ${seatCount} ditu, eta players zerrendak ${playerCount}.`,
  keyInQueryString: (key) =>
    `${key} ? ikurraren ondoren dago, eta jokoak ez du hor irakurtzen. Idatzi # ikurra haren ordez.`,
  keyRequiresGame: (key, game) =>
    `${key} erabiltzeko game=${game} behar da. Idatzi hori, edo kendu ${key}.`,

  programTooLarge: (maxKilobytes: number) =>
    `Programa batek ${maxKilobytes} kB izan ditzake gehienez, eta honek gehiago ditu.`,
  tokenizedProgram:
    'Fitxategi hau BASICen formatu trinkoan dago. Kargatu GW-BASICen edo PC-BASICen, eta gorde testu gisa SAVE "IZENA",A erabiliz.',
  binaryProgram: "Fitxategi hau ez da testua; beraz, ezin da BASIC programa bat izan.",
  emptyProgram: "Fitxategi honek ez du lerrorik. Egiaztatu zuzena dela eta gordeta dagoela.",
  missingLineNumber: (rowNumber: number, text: string) =>
    `Fitxategiaren ${rowNumber}. errenkadak ez du lerro-zenbakirik: «${text}». Programa bateko lerro guztiak zenbaki batez hasten dira.`,
  lineNumberTooLarge: (rowNumber: number, maxLineNumber: number) =>
    `Fitxategiaren ${rowNumber}. errenkadako lerro-zenbakia handiegia da: handiena ${maxLineNumber} da.`,
  unencodableCharacter: (lineNumber: number, character: string) =>
    `${lineNumber}. lerroak «${character}» du, eta 1989ko PCaren karaktere-jokoan (437 kode-orria) ez dago halakorik.`,
  programLineTooLong: (lineNumber: number, maxLength: number) =>
    `${lineNumber}. lerroak ${maxLength} karaktere baino gehiago ditu. Zatitu bi lerrotan.`,
  tooManyProgramErrors: "Akats gehiago daude hauen ondoren.",
  corruptProgramLink: "Programa moztuta edo hondatuta dago. Eskatu berriro esteka osoa.",

  chunkLoadFailed: "Orriaren zati bat ez da kargatu. Egiaztatu konexioa.",
  fetchFailed: (reason) =>
    `Zerbitzariak ez du fitxategi hau bidali (${reason}). Egiaztatu konexioa eta kargatu orria berriro.`,
  fileReadFailed: (reason) => `Ezin izan da fitxategia ireki (${reason}). Aukeratu berriro.`,
  saveFailed:
    "Ezin da partida gorde, nabigatzailearen biltegia blokeatuta edo beteta dagoelako. Jokatzen jarrai dezakezu, baina orria berriro kargatzean galduko da.",
  corruptSave: "Gordetako partida bat hondatuta dago eta ezin da ireki. Zegoen bezala utzi da.",
  unsupportedSaveVersion:
    "Gordetako partida bat Memoriren bertsio berriago batekoa da, eta hura behar da irekitzeko. Zegoen bezala utzi da.",
  startupFailed: (reason) =>
    `Memori ezin da abiatu: ${reason}. Kargatu orria berriro, edo erabili nabigatzaile eguneratu bat.`,
  javaScriptRequired: "Memorik JavaScript behar du. Gaitu eta kargatu orria berriro.",
};
