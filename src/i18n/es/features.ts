import type { FeatureMessages } from "../messages.ts";
import { classroom, experiment, lineExplanations } from "./classroom.ts";
import { lesson } from "./lesson.ts";

export const featureMessages: FeatureMessages = {
  close: "Cerrar",
  classroom,
  experiment,
  lineExplanations,
  lesson,
  basic: {
    errors: {
      nextWithoutFor:
        "Este NEXT no tiene un FOR en marcha. Comprueba que su variable es la del FOR y que ningún GOTO salta al interior del bucle.",
      syntax:
        "BASIC no puede leer esta línea. Revisa la ortografía, los paréntesis y las comillas, y que haya espacios entre las palabras. Una palabra de BASIC no puede ser el nombre de una variable.",
      returnWithoutGosub:
        "Se ha llegado a RETURN sin un GOSUB. Pon END o un GOTO antes de la subrutina, para que el programa no entre en ella de largo.",
      outOfData:
        "READ pide más datos de los que hay en las líneas DATA. Añade datos, lee menos o usa RESTORE para empezar de nuevo.",
      illegalCall:
        "Un número está fuera de lo que admite esta instrucción o función, como en LOCATE 30,1 o SQR(-1). Mira los valores de las variables de la línea.",
      overflow:
        "Un número es demasiado grande. Las variables enteras van de -32768 a 32767: para más, usa un nombre que termine en !.",
      outOfMemory:
        "No queda sitio. Busca un DIM enorme, un GOSUB que nunca vuelve, una función que se llama a sí misma o un programa de más de 64 kB.",
      undefinedLine: (lineNumber) =>
        `No existe la línea ${lineNumber}. Usa el número de una línea que exista, o añade esa línea.`,
      subscript:
        "La matriz no tiene un elemento con ese número. Agrándala con DIM o revisa el valor entre paréntesis. Sin DIM, una matriz llega hasta 10.",
      duplicateDefinition:
        "Esta matriz ya existe. Haz que su DIM se ejecute una sola vez, antes de usarla.",
      divisionByZero: "No se puede dividir entre cero. Comprueba antes el divisor con IF.",
      illegalDirect:
        "Esto solo funciona dentro de un programa. Ponle delante un número de línea y escribe RUN.",
      typeMismatch:
        "Se han mezclado un texto y un número. El texto va entre comillas y sus variables terminan en $. STR$ y VAL convierten uno en otro.",
      stringTooLong: "En una cadena caben 255 caracteres. Reparte el texto entre varias variables.",
      cannotContinue:
        "No hay nada que continuar: el programa ha terminado, ha fallado o ha cambiado. Escribe RUN para empezar de nuevo.",
      undefinedFunction:
        "Esta FN aún no está definida. Pon su DEF FN en una línea que se ejecute antes. Ningún nombre de variable puede empezar por FN.",
      missingOperand: "Falta un valor al final. Añádelo o quita el último signo.",
      lineTooLong:
        "En una línea caben 255 caracteres. Divídela en dos. Si estabas pegando texto, el resto no se ha introducido.",
      forWithoutNext: "Este FOR no tiene NEXT. Añade uno donde deba terminar el bucle.",
      whileWithoutWend: "Este WHILE no tiene WEND. Añade uno donde deba terminar el bucle.",
      wendWithoutWhile:
        "Este WEND no tiene un WHILE en marcha. Añade el WHILE y comprueba que ningún GOTO salta al interior del bucle.",
      unsupported: (keyword) =>
        `Este BASIC no puede hacer ${keyword} aquí: solo tiene la pantalla de texto de 40 columnas, las teclas y el altavoz. Quita esa parte o ejecuta el programa en PC-BASIC.`,
      unencodableCharacter: (character) =>
        `El PC de 1989 no tiene el carácter «${character}». Usa otro en su lugar. Si estabas pegando texto, el resto no se ha introducido.`,
    },
    keyboardLabel: "El teclado de BASIC",
    tapToType: "Toca la pantalla para escribir.",
    promptHint: "BASIC espera una orden. Prueba LIST, PRINT 2+2, RUN o CONT.",
    backToGame: "Volver al juego",
    backToOriginal: "Volver al juego original",
    changedLineCount: (lineCount) =>
      `Un programa cambiado: ${lineCount} ${lineCount === 1 ? "línea distinta" : "líneas distintas"}.`,
    revertAll: "Reponer todas",
    syntaxErrorToken: (token) => `Ha llegado hasta «${token}».`,
  },
  editor: {
    title: "La ROM",
    fieldLabels: {
      sessions: "Sesiones (línea 220)",
      pause: "Pausa, en vueltas (línea 510)",
      symbols: "Símbolos, uno por pareja (línea 630)",
      edge_beep: "Pitido en el borde (línea 400)",
      beep_hz: "Tono, en Hz",
      beep_ms: "Duración, en ms",
      loops_per_second: "Vueltas por segundo",
    },
    pauseDuration: (seconds) => `La pausa dura ${seconds} s.`,
    machine: "Máquina",
    speeds: { pc477: "PC a 4,77 MHz (estimación)", pc8: "PC a 8 MHz (estimación)" },
    customSpeed: "Otra velocidad",
    testBeep: "Probar el pitido",
    unwinnableWarning: (pairCount) =>
      `Nadie puede ganar: ${pairCount} parejas piden al menos ${pairCount} sesiones.`,
    lowLimitWarning: (sessionCount) =>
      `Hasta una memoria perfecta necesita suerte: solo gana seguro con ${sessionCount} sesiones.`,
    presetsLabel: "Partir de",
    symbolSets: {
      pictures: "Dibujos",
      alphabet: "Alfabeto",
      digits: "Cifras",
      small: "Tabla pequeña",
    },
    symbolChart: "Los 256 símbolos y sus códigos",
    selectedCount: (count) => `Elegidos: ${count}`,
    restoreDefaults: "Restaurar 1989",
    defaultSymbolsNotice: "Los símbolos los elegimos nosotros: el artículo no los da.",
    openFile: "Abrir un archivo de ROM",
    downloadRom: "Descargar rom.toml",
    downloadBas: "Descargar MEMORI.BAS",
    copyLink: "Copiar el enlace",
    linkLabel: "Enlace a este reparto y esta ROM",
    linkCopied: "El enlace está copiado.",
    clipboardDenied: "El navegador no ha dejado copiar. Copia el enlace desde aquí.",
    noPageUrl:
      "Esta copia del juego no tiene dirección. Añade esto a la dirección de cualquier otra.",
    restartsGame: "Al aplicarlo, el reparto empieza de nuevo.",
    preservesGame: "Al aplicarlo, la partida en curso sigue.",
    pendingChanges: "Aún sin aplicar.",
    apply: "Aplicar",
  },
  romFile: {
    heading:
      "La ROM de Memori. Cambia un valor y guarda. La clave que falte toma su valor de 1989.",
    sessions: "Línea 220: cuántas sesiones (intentos) permite una partida, de 1 a 9999.",
    pause: "Línea 510: hasta dónde cuenta la pausa, de 0 a 1000000. Solo cifras: 2500, no 2.500.",
    symbols:
      'Línea 630: de 2 a 27 símbolos, uno por pareja. Códigos de 1 a 256, o "A" entre comillas.',
    edge_beep: "Línea 400: si el borde de la tabla pita, true o false.",
    beep_hz: "Línea 400: el tono del pitido en hercios, de 37 a 10000.",
    beep_ms: "Línea 400: la duración del pitido en milisegundos, de 10 a 2000.",
    loops_per_second:
      "Sin línea: la velocidad de la máquina en vueltas por segundo, de 100 a 1000000.",
  },
  results: {
    title: "El resultado",
    won: "Has ganado",
    lost: "Fin de la partida",
    computerGame: "La partida de la máquina",
    playerScore: "Tus sesiones",
    perfectScore: "Una memoria perfecta, en este reparto",
    dealHighScore: "Tu récord en este reparto",
    overallHighScore: "Tu récord en cualquiera",
    missedMatches: "Intentos que fallaron una pareja ya vista",
    highScoreExcluded:
      "Una partida rebobinada, espiada, cambiada o jugada por la máquina no marca récord.",
    challengeExcluded: (targetScore) =>
      `Esta partida no cuenta frente a las ${targetScore} del reto.`,
    challengeLost: (targetScore) => `Quien te retó lo hizo mejor, con ${targetScore}.`,
    challengeWon: (targetScore) => `¡Has mejorado las ${targetScore} del reto!`,
    challengeTied: (targetScore) => `Empate: quien te retó también necesitó ${targetScore}.`,
    shareChallenge: "Retar a alguien",
    challengeText: (sessionCount) =>
      `He encontrado todas las parejas en ${sessionCount} sesiones. ¿Lo mejoras?`,
    retryDeal: "Repetir el reparto",
    watchReplay: "Verla de nuevo",
    replayNotice: "Esto es una repetición.",
    skipReplay: "Saltar al final",
  },
  savedGames: {
    emptyList: "Aún no hay ninguna. Una partida se guarda desde su primera jugada.",
    storageNotice: "Se guardan en este navegador.",
    currentGame: "en pantalla",
    won: "Ganada.",
    lost: "Perdida.",
    notStarted: (playerNames) => `Sin empezar. ${playerNames}`,
    programLength: (lineCount) => `${lineCount} ${lineCount === 1 ? "línea" : "líneas"}.`,
    changedLines: (lineNumbers) => `Líneas cambiadas: ${lineNumbers}.`,
    interrupted: "Interrumpida.",
    resume: "Reanudar",
    delete: "Borrar",
    deleted: "Borrada.",
    showMore: "Mostrar más",
  },
  htmlExport: {
    saving: "Preparando el archivo…",
    saved: (fileName, language) =>
      `Se ha guardado ${fileName}, con esta ROM y este programa. Idioma: ${language}.`,
    fixedDeal: (deal) => `Empieza con el reparto ${deal}.`,
    randomDeal: "Reparte al azar.",
    fixedView: "Se abre en esta vista.",
    description:
      "Se abre con doble clic y no necesita internet. No contiene tus partidas guardadas.",
    options: { deal: "Empezar con este reparto", view: "Abrir en esta vista" },
    saveAgain: "Guardar de nuevo",
    failed: (reason) =>
      `No se ha podido crear el archivo (${reason}). Comprueba la conexión y guarda de nuevo.`,
  },
  exportFallback: {
    downloadBlocked:
      "La página que contiene este juego no permite descargas. Copia este texto en el Bloc de notas y guárdalo con el nombre de arriba.",
    downloadPossiblyBlocked:
      "Si no ha llegado ningún archivo, la página que contiene este juego no permite descargas. Copia este texto en el Bloc de notas y guárdalo con el nombre de arriba.",
    printBlocked:
      "La página que contiene este juego no permite imprimir. Copia este texto e imprímelo desde el Bloc de notas.",
    openInNewTab: (url) => `O abre el juego en su propia pestaña: ${url}`,
    copy: "Copiar",
    copied: "Copiado.",
    clipboardDenied: "El navegador no ha dejado copiar. Selecciona el texto y cópialo.",
  },
  about: {
    article:
      "En enero de 1989, la revista científica vasca Elhuyar publicó «Memori Game (I)», de Eustakio Arrojeria y Pili Lizaso: un programa en BASIC para teclear en casa.",
    reconstruction:
      "El texto del artículo se conserva, pero no tenemos su listado. Este es una reconstrucción, escrita para ajustarse a lo que dice el artículo.",
    documentedHeading: "Lo que dice el artículo",
    documentedFacts: [
      "Hay 24 parejas boca abajo. Las flechas mueven el cursor, RETURN destapa una casilla y el borde de la tabla suena.",
      "Una pareja queda a la vista. Dos casillas distintas se tapan tras un bucle hasta 2500, en la línea 510.",
      "La partida acaba con la última pareja o tras 100 sesiones, fijadas en la línea 220. Entonces J muestra toda la tabla.",
      "La línea 630 guarda los símbolos, como códigos de 1 a 256. El artículo da también los números de línea de cada parte.",
    ],
    additionsHeading: "Lo que es nuestro",
    additions: [
      "El texto de cada línea y la elección de GW-BASIC en un IBM PC: el artículo no nombra ningún ordenador.",
      "Los 24 símbolos, los colores y la tabla de 8 por 6.",
      "Que una sesión sea un intento de dos casillas y que cada reparto tenga un número.",
      "Los toques, la máquina que juega, las partidas guardadas y el aula.",
    ],
    memorama:
      "Según «Memorama the Game», un proyecto de clase en GAMBAS de Cesar514. De ahí vienen los turnos, las pantallas y la regla del empate; jugarlo en esta máquina es cosa nuestra.",
    font: "La tipografía es del Ultimate Oldschool PC Font Pack de VileR (int10h.org), con licencia CC BY-SA 4.0.",
    translationNotice:
      "Los textos en euskera y en español los escribió un modelo de lenguaje, y ningún hablante nativo los ha revisado.",
  },
  cli: {
    help: `Memori: una reconstrucción del juego de memoria en BASIC que Elhuyar publicó en 1989.

  memori [--rom ARCHIVO] [--port N]
      Sirve el juego en 127.0.0.1. El puerto es el 1989; con 0 toma uno libre.
  memori check ARCHIVO
      Escribe en JSON la ROM en vigor, o dice qué falla en el archivo.
  memori listing [--rom ARCHIVO] [--deal N]
      Escribe el programa en GW-BASIC, en la página de códigos 437 y con CRLF.
      Sin reparto (de 0 a 32767) usa RANDOMIZE TIMER.

  --lang eu|es|en   el idioma del listado y de estos mensajes
  --help, --version

Sin --rom, los valores son los de 1989.`,
    serving: (url) => `Memori está en ${url} (Ctrl+C lo detiene)`,
  },
  cliErrors: {
    unexpectedArgument: (argument) => `Aquí no se esperaba «${argument}». Consulta memori --help.`,
    missingOptionValue: (option) => `${option} necesita un valor. Consulta memori --help.`,
    missingFileArgument: "Indica el archivo que hay que comprobar, como en: memori check rom.toml",
    fileNotFound: "Ese archivo no existe. Comprueba el nombre y la carpeta.",
    fileUnreadable: (reason) =>
      `No se puede leer como archivo (${reason}). Comprueba el nombre y los permisos.`,
    portInUse: (port) =>
      `El puerto ${port} ya está en uso. Detén el programa que lo ocupa, o elige otro con --port.`,
    listenFailed: (port, reason) =>
      `No se puede usar el puerto ${port} (${reason}). Elige otro con --port.`,
  },
};
