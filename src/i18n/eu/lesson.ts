import { toQuestions } from "../languages.ts";
import type { FeatureMessages } from "../messages.ts";

export const lesson: FeatureMessages["lesson"] = {
  setUp: "Prestatu",
  setUpHint: "Hasteko, aukeratu Prestatu.",
  showAnswer: "Erakutsi erantzuna",
  previous: "Aurreko atala",
  next: "Hurrengo atala",
  worksheet: "Lan-orria",
  answers: "Erantzun-orria",
  studentName: "Izena",
  duration: (minutes) => `${minutes} min`,
  introduction:
    "Programa berreraikuntza bat da: aldizkariaren deskribapena daukagu, baina ez programaren testua. Atal guztiek 1989 banaketa erabiltzen dute. Lehenik iragarri, eta gero probatu.",

  steps: {
    deal: {
      title: "Denok banaketa bera",
      task: "Jokatu banaketa hau bost minutuz. Gero alderatu goiko errenkadako hirugarren laukia ondokoenarekin.",
      questions: toQuestions({
        "Laukiak ausaz nahasi dira. Denok ikur bera izango duzue hor? Zergatik?":
          "Bai: ♥. RND formula bat da. 40. lerroak banaketaren zenbakitik abiarazten du, eta hasiera berak zenbaki berak ematen ditu.",
      }),
    },
    shuffle: {
      title: "Nahasketa",
      task: "Bikoteak ordenan daude, eta 110. lerroak zenbaki bat aukeratu berri du. Iragarri, eta gero aukeratu Urratsa.",
      questions: toQuestions({
        "Zein lauki aldatuko ditu 120. lerroak, eta nola?":
          "47 eta 14 laukiak trukatzen ditu, ≡ eta ♀. Gero begiztak gauza bera egiten du gainerako guztiekin.",
      }),
    },
    edge: {
      title: "Ertzeko soinua",
      task: "Kurtsorea goian ezkerrean dago, eta ← sakatu berri da. Iragarri lerro bakoitza Urratsa aukeratu aurretik.",
      questions: toQuestions({
        "Zein lerrok antzematen du ertza?":
          "330. lerroak COLUMN -1 bihurtzen du; beraz, 360. lerroak 400. lerroko BEEP agindura salto egiten du.",
        "Non geratuko da kurtsorea, eta zergatik?":
          "Zegoen lekuan. 390. lerroak bakarrik aldatzen du CURSOR, eta saltoak lerro hori saihesten du.",
      }),
    },
    miss: {
      title: "Hutsetik bikotera",
      task: "Bi lauki ireki dira, eta 480. lerroa haiek alderatzera doa.",
      questions: toQuestions({
        "Zein lerro exekutatuko da ondoren?":
          "510. lerroa, etenaldia, ikurrak desberdinak direlako. Aukeratu Urratsa ikusteko.",
        "Begiztak 2500era arte zenbatzen du. Zenbat balioko du DELAY! aldagaiak amaitzean?":
          "2501. NEXT aginduak lehenik bat gehitzen du, eta kontua amaieratik pasatzean gelditzen da.",
        "Aukeratu Aurreko tekla, ukitu 4. errenkadako 5. zutabeko laukia, eta aukeratu Exekutatu. Zenbat saio izango dira guztira?":
          "1. Lauki hori beste ♥ da, eta hutsa ez da inoiz gertatu.",
      }),
    },
    pause: {
      title: "Aldatu 2500",
      task: "Orain 510. lerroak 10000ra arte zenbatzen du. Iragarri, eta gero huts egin bikote bat eta neurtu denbora.",
      questions: toQuestions({
        "2500ek 1,25 s irauten du. Zenbat iraungo du 10000k?": "5 s: lau aldiz bira gehiago dira.",
        "Zergatik da zenbatzea itxaroteko modu txarra?":
          "Ordenagailu azkarrago batek lehenago zenbatzen du. Probatu beste Makina bat Editatu ROMa atalean.",
      }),
    },
    initials: {
      title: "Zure inizialak ikur gisa",
      task: "Sakatu 630. lerroko zenbaki markoztatuak, idatzi zure inizialak komaz bereizita, eta sakatu RETURN.",
      questions: toQuestions({
        "Zer esango du lerroak A,E idazten baduzu?":
          "65,69. Ordenagailuak kode gisa gordetzen ditu karaktereak.",
        "Zer gertatuko da A,A idazten baduzu?":
          "Ez da onartzen. 80. lerroak kode bakoitza bi laukitan jartzen du; beraz, lau berdin egongo lirateke.",
      }),
    },
    limit: {
      title: "Aldatu muga",
      task: "Orain bi bikote baino ez daude. Iragarri, eta gero probatu zure erantzuna 220. lerroan.",
      questions: toQuestions({
        "Zein da beti irabazteko moduko mugarik txikiena?":
          "3. Huts baten ondoren, ireki lauki berri bat: haren bikotea ikusita daukazu.",
      }),
    },
    generous: {
      title: "100 saio asko al dira?",
      task: "Lehenik asmatu. Gero aukeratu «100 saio asko al dira?», eta makinak 1000 banaketa jokatuko ditu hiru memoria-mailatan.",
      questions: toQuestions({
        "Zenbat saio behar ditu memoria perfektu batek 24 bikoterako?":
          "38 inguru, eta inoiz ez 47 baino gehiago. Lauki bat ikusi egin behar du gogoratu aurretik.",
        "100 nahikoa al da azken laukiak bakarrik gogoratzen dituenarentzat?":
          "Azken 16 gogoratuta, bai. Azken 5 gogoratuta, aldien erdietan bakarrik, gutxi gorabehera.",
      }),
    },
    wrap: {
      title: "Kurtsoreak bira eman dezala",
      task: "Iragarri. Gero ordeztu lerroa honekin, sakatu RETURN eta probatu geziak.",
      questions: toQuestions({
        "Goiko ezkerreko laukitik, nora eramango du ← teklak kurtsorea?":
          "7. laukira, errenkadaren eskuineko muturrera: -1 gehi 8 da 7, eta MOD eragiketak hondarra uzten du.",
        "↑ teklarekin ere bira emango du?":
          "Ez. 370. lerroak soinura salto egiten jarraitzen du. Hori ere aldatzeko gai zara?",
      }),
    },
    spoil: {
      title: "Hondatu nahasketa",
      task: "Iragarri. Gero ordeztu lerroa honekin, sakatu RETURN eta begiratu taula.",
      questions: toQuestions({
        "Non geratuko da ikur bakoitzaren bikotea?":
          "Ondoan: 1 eta 2 laukiak, 3 eta 4, eta abar. 0 eta 47 bakarrik geratzen dira bananduta.",
        "Azaldu zergatik.":
          "Truke guztiak 0 laukitik pasatzen dira, eta hark ikur bakoitza aurreko laukiari ematen dio. Taula osoa leku bat atzera doa.",
      }),
    },
  },
};
