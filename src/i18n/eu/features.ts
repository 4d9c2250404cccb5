import type { FeatureMessages } from "../messages.ts";
import { classroom, experiment, lineExplanations } from "./classroom.ts";
import { lesson } from "./lesson.ts";

export const featureMessages: FeatureMessages = {
  close: "Itxi",
  classroom,
  experiment,
  lineExplanations,
  lesson,
  basic: {
    errors: {
      nextWithoutFor:
        "NEXT honek ez du FOR bat martxan. Egiaztatu haren aldagaia FORarena dela, eta ez dagoela begizta barrura jauzi egiten duen GOTOrik.",
      syntax:
        "BASICek ezin du lerro hau irakurri. Begiratu ortografia, parentesiak eta komatxoak, eta hitzen artean zuriuneak daudela. BASICen hitz bat ezin da aldagai baten izena izan.",
      returnWithoutGosub:
        "RETURNera iritsi da GOSUBik gabe. Jarri END edo GOTO bat azpierrutinaren aurretik, programa bertan sar ez dadin.",
      outOfData:
        "READek DATA lerroetan daudenak baino datu gehiago eskatzen ditu. Gehitu datuak, irakurri gutxiago, edo erabili RESTORE berriro hasteko.",
      illegalCall:
        "Zenbaki bat agindu edo funtzio honek onartzen duenetik kanpo dago, adibidez LOCATE 30,1 edo SQR(-1). Begiratu lerroko aldagaien balioak.",
      overflow:
        "Zenbaki bat handiegia da. Aldagai osoak -32768tik 32767ra doaz: gehiagorako, erabili ! ikurraz amaitzen den izen bat.",
      outOfMemory:
        "Ez dago leku gehiagorik. Bilatu DIM erraldoi bat, inoiz itzultzen ez den GOSUB bat, bere buruari deitzen dion funtzio bat, edo 64 kB baino gehiagoko programa bat.",
      undefinedLine: (lineNumber) =>
        `Ez dago ${lineNumber} zenbakiko lerrorik. Erabili badagoen lerro baten zenbakia, edo gehitu lerro hori.`,
      subscript:
        "Matrizeak ez du zenbaki horretako elementurik. Handitu DIM erabiliz, edo begiratu parentesi arteko balioa. DIMik gabe, matrizea 10era arte iristen da.",
      duplicateDefinition:
        "Matrize hau badago lehendik. Haren DIM behin bakarrik exekutatu behar da, matrizea erabili aurretik.",
      divisionByZero: "Ezin da zeroz zatitu. Egiaztatu lehenik zatitzailea IF erabiliz.",
      illegalDirect:
        "Hau programa baten barruan bakarrik dabil. Jarri lerro-zenbaki bat aurretik, eta idatzi RUN.",
      typeMismatch:
        "Testua eta zenbakia nahastu dira. Testua komatxo artean doa, eta haren aldagaiak $ ikurraz amaitzen dira. STR$ eta VAL funtzioek bata bestea bihurtzen dute.",
      stringTooLong: "Kate batean 255 karaktere sartzen dira. Banatu testua hainbat aldagaitan.",
      cannotContinue:
        "Ez dago zer jarraitu: programa amaitu da, huts egin du edo aldatu egin da. Idatzi RUN berriro hasteko.",
      undefinedFunction:
        "FN hau oraindik ez dago definituta. Jarri haren DEF FN lehenago exekutatzen den lerro batean. Aldagai baten izena ezin da FN letrez hasi.",
      missingOperand: "Balio bat falta da amaieran. Gehitu, edo kendu azken ikurra.",
      lineTooLong:
        "Lerro batean 255 karaktere sartzen dira. Zatitu bi lerrotan. Testua itsasten ari bazinen, gainerakoa ez da sartu.",
      forWithoutNext: "FOR honek ez du NEXTik. Gehitu bat begiztak amaitu behar duen lekuan.",
      whileWithoutWend: "WHILE honek ez du WENDik. Gehitu bat begiztak amaitu behar duen lekuan.",
      wendWithoutWhile:
        "WEND honek ez du WHILE bat martxan. Gehitu WHILE, eta egiaztatu ez dagoela begizta barrura jauzi egiten duen GOTOrik.",
      unsupported: (keyword) =>
        `BASIC honek ezin du hemen ${keyword} egin: 40 zutabeko testu-pantaila, teklak eta bozgorailua besterik ez ditu. Kendu zati hori, edo exekutatu programa PC-BASICen.`,
      unencodableCharacter: (character) =>
        `1989ko PCak ez du «${character}» karakterea. Erabili beste bat haren ordez. Testua itsasten ari bazinen, gainerakoa ez da sartu.`,
    },
    keyboardLabel: "BASICen teklatua",
    tapToType: "Idazteko, ukitu pantaila.",
    promptHint: "BASIC agindu baten zain dago. Probatu LIST, PRINT 2+2, RUN edo CONT.",
    backToGame: "Itzuli jokora",
    backToOriginal: "Itzuli jatorrizko jokora",
    changedLineCount: (lineCount) => `Programa aldatua. Lerro desberdinak: ${lineCount}.`,
    revertAll: "Leheneratu denak",
    syntaxErrorToken: (token) => `Honaino iritsi da: «${token}».`,
  },
  editor: {
    title: "ROMa",
    fieldLabels: {
      sessions: "Saioak (220. lerroa)",
      pause: "Etenaldia, biratan (510. lerroa)",
      symbols: "Ikurrak, bikoteko bat (630. lerroa)",
      edge_beep: "Soinua ertzean (400. lerroa)",
      beep_hz: "Tonua (Hz)",
      beep_ms: "Iraupena (ms)",
      loops_per_second: "Birak segundoko",
    },
    pauseDuration: (seconds) => `Etenaldiak ${seconds} s irauten du.`,
    machine: "Makina",
    speeds: { pc477: "4,77 MHz-eko PCa (estimazioa)", pc8: "8 MHz-eko PCa (estimazioa)" },
    customSpeed: "Beste abiadura bat",
    testBeep: "Probatu soinua",
    unwinnableWarning: (pairCount) =>
      `Inork ezin du irabazi: ${pairCount} bikotek gutxienez ${pairCount} saio behar dituzte.`,
    lowLimitWarning: (sessionCount) =>
      `Memoria perfektuak ere zortea behar du: ziur irabazteko ${sessionCount} saio behar dira.`,
    presetsLabel: "Abiapuntua",
    symbolSets: {
      pictures: "Irudiak",
      alphabet: "Alfabetoa",
      digits: "Zifrak",
      small: "Taula txikia",
    },
    symbolChart: "256 ikurrak eta haien kodeak",
    selectedCount: (count) => `Aukeratuta: ${count}`,
    restoreDefaults: "Berrezarri 1989koa",
    defaultSymbolsNotice: "Ikurrak guk aukeratuak dira: artikuluak ez ditu ematen.",
    openFile: "Ireki ROM fitxategi bat",
    downloadRom: "Deskargatu rom.toml",
    downloadBas: "Deskargatu MEMORI.BAS",
    copyLink: "Kopiatu esteka",
    linkLabel: "Banaketa eta ROM honetarako esteka",
    linkCopied: "Esteka kopiatu da.",
    clipboardDenied: "Nabigatzaileak ez du kopiatzen utzi. Kopiatu esteka hemendik.",
    noPageUrl: "Jokoaren kopia honek ez du helbiderik. Erantsi hau beste edozeinen helbideari.",
    restartsGame: "Aplikatzean, banaketa berriro hasiko da.",
    preservesGame: "Aplikatzean, uneko partidak jarraituko du.",
    pendingChanges: "Oraindik aplikatu gabe.",
    apply: "Aplikatu",
  },
  romFile: {
    heading:
      "Memoriren ROMa. Aldatu balio bat eta gorde. Falta den gakoak 1989ko balioa hartzen du.",
    sessions: "220. lerroa: partida batek zenbat saio onartzen dituen, 1etik 9999ra.",
    pause: "510. lerroa: etenaldiak noraino zenbatzen duen, 0tik 1000000ra. 2500 idatzi, ez 2.500.",
    symbols:
      '630. lerroa: 2tik 27ra ikur, bikoteko bat. 1etik 256rako kodeak, edo "A" komatxo artean.',
    edge_beep: "400. lerroa: taularen ertzak soinua egiten duen, true edo false.",
    beep_hz: "400. lerroa: soinuaren tonua hertzetan, 37tik 10000ra.",
    beep_ms: "400. lerroa: soinuaren iraupena milisegundotan, 10etik 2000ra.",
    loops_per_second: "Lerrorik ez: makinaren abiadura, segundoko biratan, 100etik 1000000ra.",
  },
  results: {
    title: "Emaitza",
    won: "Irabazi duzu",
    lost: "Partida amaitu da",
    computerGame: "Makinaren partida",
    playerScore: "Zure saioak",
    perfectScore: "Memoria perfektua, banaketa honetan",
    dealHighScore: "Zure marka banaketa honetan",
    overallHighScore: "Zure marka edozeinetan",
    missedMatches: "Ikusitako bikotea huts egin duten saioak",
    highScoreExcluded:
      "Atzera egindako, zelatatutako, aldatutako edo makinak jokatutako partidak ez du markarik ezartzen.",
    challengeExcluded: (targetScore) =>
      `Partida honek ez du balio lagunaren markaren (${targetScore}) aurka.`,
    challengeLost: (targetScore) => `Lagunak hobeto egin zuen: ${targetScore}.`,
    challengeWon: (targetScore) => `Lagunaren marka (${targetScore}) hobetu duzu!`,
    challengeTied: (targetScore) => `Berdinketa: lagunak ere ${targetScore} behar izan zituen.`,
    shareChallenge: "Bota erronka lagun bati",
    challengeText: (sessionCount) =>
      `Bikote guztiak ${sessionCount} saiotan aurkitu ditut. Hobetuko duzu?`,
    retryDeal: "Errepikatu banaketa",
    watchReplay: "Ikusi berriro",
    replayNotice: "Hau errepikapena da.",
    skipReplay: "Joan amaierara",
  },
  savedGames: {
    emptyList: "Oraindik ez dago bat ere. Partida bat lehen jokalditik gordetzen da.",
    storageNotice: "Nabigatzaile honetan gordetzen dira.",
    currentGame: "pantailan",
    won: "Irabazita.",
    lost: "Galduta.",
    notStarted: (playerNames) => `Hasi gabe. ${playerNames}`,
    programLength: (lineCount) => `Lerroak: ${lineCount}.`,
    changedLines: (lineNumbers) => `Aldatutako lerroak: ${lineNumbers}.`,
    interrupted: "Etenda.",
    resume: "Berrekin",
    delete: "Ezabatu",
    deleted: "Ezabatuta.",
    showMore: "Erakutsi gehiago",
  },
  htmlExport: {
    saving: "Fitxategia prestatzen…",
    saved: (fileName, language) =>
      `${fileName} gorde da, ROM eta programa honekin. Hizkuntza: ${language}.`,
    fixedDeal: (deal) => `${deal}. banaketarekin hasten da.`,
    randomDeal: "Ausaz banatzen du.",
    fixedView: "Ikuspegi honetan irekitzen da.",
    description:
      "Klik bikoitzarekin irekitzen da, eta ez du internetik behar. Ez dauka zure gordetako partidarik.",
    options: { deal: "Hasi banaketa honekin", view: "Ireki ikuspegi honetan" },
    saveAgain: "Gorde berriro",
    failed: (reason) =>
      `Ezin izan da fitxategia sortu (${reason}). Egiaztatu konexioa, eta gorde berriro.`,
  },
  exportFallback: {
    downloadBlocked:
      "Joko hau daukan orriak ez du deskargarik onartzen. Kopiatu testu hau Ohar-blokean, eta gorde goiko izenarekin.",
    downloadPossiblyBlocked:
      "Fitxategirik iritsi ez bada, joko hau daukan orriak ez du deskargarik onartzen. Kopiatu testu hau Ohar-blokean, eta gorde goiko izenarekin.",
    printBlocked:
      "Joko hau daukan orriak ez du inprimatzen uzten. Kopiatu testu hau, eta inprimatu Ohar-bloketik.",
    openInNewTab: (url) => `Edo ireki jokoa bere fitxan: ${url}`,
    copy: "Kopiatu",
    copied: "Kopiatuta.",
    clipboardDenied: "Nabigatzaileak ez du kopiatzen utzi. Hautatu testua eta kopiatu.",
  },
  about: {
    article:
      "1989ko urtarrilean, Elhuyar zientzia-aldizkariak Eustakio Arrojeria eta Pili Lizasoren «Memori Game (I)» argitaratu zuen: irakurleek tekleatzeko BASIC programa bat.",
    reconstruction:
      "Artikuluaren testua gorde da, baina ez daukagu haren programa. Hau berreraikuntza bat da, artikuluak dioenari egokitzeko idatzia.",
    documentedHeading: "Artikuluak dioena",
    documentedFacts: [
      "24 bikote daude ahoz behera. Geziek kurtsorea mugitzen dute, RETURN teklak lauki bat irekitzen du, eta taularen ertzak soinua egiten du.",
      "Bikotea agerian geratzen da. Bi lauki desberdin berriro ezkutatzen dira, 510. lerroko begiztak 2500era arte zenbatu ondoren.",
      "Partida azken bikotearekin amaitzen da, edo 220. lerroan ezarritako 100 saioen ondoren. Orduan J teklak taula osoa erakusten du.",
      "630. lerroan daude ikurrak, 1etik 256rako kode gisa. Artikuluak zati bakoitzaren lerro-zenbakiak ere ematen ditu.",
    ],
    additionsHeading: "Gurea dena",
    additions: [
      "Lerro bakoitzaren testua, eta IBM PC bateko GW-BASIC aukeratu izana: artikuluak ez du ordenagailurik aipatzen.",
      "24 ikurrak, koloreak eta 8 bider 6ko taula.",
      "Saio bat bi laukiko saiakera izatea, eta banaketa bakoitzak zenbaki bat edukitzea.",
      "Ukituak, jokatzen duen makina, gordetako partidak eta ikasgela.",
    ],
    memorama:
      "Cesar514ren «Memorama the Game» GAMBAS ikasgela-proiektuan oinarritua. Handik datoz txandak, pantailak eta berdinketaren araua; makina honetan jokatzea gurea da.",
    font: "Letra-tipoa VileRen Ultimate Oldschool PC Font Pack bildumakoa da (int10h.org), CC BY-SA 4.0 lizentziarekin.",
    translationNotice:
      "Euskarazko eta gaztelaniazko testuak hizkuntza-eredu batek idatzi ditu, eta ez ditu jatorrizko hiztun batek berrikusi.",
  },
  cli: {
    help: `Memori: Elhuyarrek 1989an argitaratutako BASIC memoria-jokoaren berreraikuntza.

  memori [--rom FITXATEGIA] [--port N]
      Jokoa 127.0.0.1 helbidean zerbitzatzen du. Ataka 1989 da; 0 jarrita, libre dagoen bat.
  memori check FITXATEGIA
      Indarrean dagoen ROMa JSON gisa idazten du, edo fitxategiaren akatsak esaten ditu.
  memori listing [--rom FITXATEGIA] [--deal N]
      GW-BASIC programa idazten du, 437 kode-orrian eta CRLF lerro-amaierekin.
      Banaketarik gabe (0tik 32767ra) RANDOMIZE TIMER erabiltzen du.

  --lang eu|es|en   programaren eta mezu hauen hizkuntza
  --help, --version

--rom gabe, balioak 1989koak dira.`,
    serving: (url) => `Memori hemen dago: ${url} (Ctrl+C gelditzeko)`,
  },
  cliErrors: {
    unexpectedArgument: (argument) => `Hemen ez zen «${argument}» espero. Ikusi memori --help.`,
    missingOptionValue: (option) => `${option} aukerak balio bat behar du. Ikusi memori --help.`,
    missingFileArgument: "Adierazi zein fitxategi egiaztatu, adibidez: memori check rom.toml",
    fileNotFound: "Ez dago halako fitxategirik. Egiaztatu izena eta karpeta.",
    fileUnreadable: (reason) =>
      `Ezin da fitxategi gisa irakurri (${reason}). Egiaztatu izena eta baimenak.`,
    portInUse: (port) =>
      `${port} ataka erabiltzen ari da. Gelditu hura darabilen programa, edo aukeratu beste bat --port erabiliz.`,
    listenFailed: (port, reason) =>
      `Ezin da ${port} ataka erabili (${reason}). Aukeratu beste bat --port erabiliz.`,
  },
};
