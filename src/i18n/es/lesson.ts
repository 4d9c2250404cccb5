import { toQuestions } from "../languages.ts";
import type { FeatureMessages } from "../messages.ts";

export const lesson: FeatureMessages["lesson"] = {
  setUp: "Preparar",
  setUpHint: "Elige Preparar para empezar.",
  showAnswer: "Ver la respuesta",
  previous: "Apartado anterior",
  next: "Apartado siguiente",
  worksheet: "Ficha",
  answers: "Soluciones",
  studentName: "Nombre",
  duration: (minutes) => `${minutes} min`,
  introduction:
    "El listado es una reconstrucción: tenemos la descripción que dio la revista, pero no el texto del programa. Todos los apartados usan el reparto 1989. Primero predice, y luego pruébalo.",

  steps: {
    deal: {
      title: "Un mismo reparto para todos",
      task: "Juega este reparto cinco minutos. Luego compara la tercera casilla de la primera fila con quien tengas al lado.",
      questions: toQuestions({
        "Las casillas se han mezclado al azar. ¿Tendréis todos el mismo símbolo ahí? ¿Por qué?":
          "Sí: ♥. RND es una fórmula. La línea 40 la inicia con el número del reparto, y el mismo inicio da los mismos números.",
      }),
    },
    shuffle: {
      title: "La mezcla",
      task: "Las parejas están en orden, y la línea 110 acaba de elegir un número. Predice, y luego elige Paso.",
      questions: toQuestions({
        "¿Qué casillas cambiará la línea 120, y cómo?":
          "Intercambia las casillas 47 y 14, ≡ y ♀. Después el bucle hace lo mismo con todas las demás.",
      }),
    },
    edge: {
      title: "El pitido del borde",
      task: "El cursor está arriba a la izquierda, y se acaba de pulsar ←. Predice cada línea antes de elegir Paso.",
      questions: toQuestions({
        "¿Qué línea detecta el borde?":
          "La línea 330 deja COLUMN en -1, así que la 360 salta al BEEP de la 400.",
        "¿Dónde quedará el cursor, y por qué?":
          "Donde estaba. Solo la línea 390 cambia CURSOR, y el salto la evita.",
      }),
    },
    miss: {
      title: "De fallo a pareja",
      task: "Hay dos casillas destapadas, y la línea 480 va a compararlas.",
      questions: toQuestions({
        "¿Qué línea se ejecuta después?":
          "La 510, la pausa, porque los símbolos son distintos. Elige Paso para verlo.",
        "El bucle cuenta hasta 2500. ¿Cuánto valdrá DELAY! al acabar?":
          "2501. NEXT suma uno primero, y para cuando la cuenta pasa del final.",
        "Elige Tecla anterior, toca la casilla de la fila 4, columna 5, y elige Ejecutar. ¿Cuántas sesiones habrá costado en total?":
          "1. Esa casilla es el otro ♥, y el fallo nunca ocurrió.",
      }),
    },
    pause: {
      title: "Cambia el 2500",
      task: "Ahora la línea 510 cuenta hasta 10000. Predice, y luego falla una pareja y cronometra.",
      questions: toQuestions({
        "2500 tarda 1,25 s. ¿Cuánto tardará 10000?": "5 s: son cuatro veces más vueltas.",
        "¿Por qué contar es una mala forma de esperar?":
          "Un ordenador más rápido cuenta antes. Prueba otra Máquina en Editar la ROM.",
      }),
    },
    initials: {
      title: "Tus iniciales como símbolos",
      task: "Pulsa los números enmarcados de la línea 630, escribe tus iniciales separadas por comas y pulsa RETURN.",
      questions: toQuestions({
        "¿Qué dirá la línea si escribes A,E?":
          "65,69. El ordenador guarda los caracteres como códigos.",
        "¿Qué pasará si escribes A,A?":
          "Se rechaza. La línea 80 pone cada código en dos casillas, así que habría cuatro iguales.",
      }),
    },
    limit: {
      title: "Cambia el límite",
      task: "Ahora solo hay dos parejas. Predice, y luego prueba tu respuesta en la línea 220.",
      questions: toQuestions({
        "¿Cuál es el límite más bajo con el que siempre puedes ganar?":
          "3. Tras un fallo, destapa una casilla nueva: ya has visto su pareja.",
      }),
    },
    generous: {
      title: "¿Son muchas 100 sesiones?",
      task: "Primero adivina. Luego elige «¿Es generoso un límite de 100?», y la máquina jugará 1000 repartos con tres niveles de memoria.",
      questions: toQuestions({
        "¿Cuántas sesiones necesita una memoria perfecta para 24 parejas?":
          "Unas 38, y nunca más de 47. Tiene que ver una casilla antes de poder recordarla.",
        "¿Bastan 100 para quien solo recuerda las últimas casillas?":
          "Con las últimas 16, sí. Con las últimas 5, solo la mitad de las veces, más o menos.",
      }),
    },
    wrap: {
      title: "Haz que el cursor dé la vuelta",
      task: "Predice. Luego sustituye la línea por esta, pulsa RETURN y prueba las flechas.",
      questions: toQuestions({
        "Desde la casilla de arriba a la izquierda, ¿adónde llevará ← el cursor?":
          "A la casilla 7, al final de la fila: -1 más 8 es 7, y MOD deja el resto.",
        "¿Dará la vuelta también con ↑?":
          "No. La línea 370 sigue saltando al pitido. ¿Sabrías cambiarla también?",
      }),
    },
    spoil: {
      title: "Estropea la mezcla",
      task: "Predice. Luego sustituye la línea por esta, pulsa RETURN y mira la tabla.",
      questions: toQuestions({
        "¿Dónde quedará la pareja de cada símbolo?":
          "A su lado: casillas 1 y 2, 3 y 4, y así todas. Solo 0 y 47 quedan separadas.",
        "Explica por qué.":
          "Cada intercambio pasa por la casilla 0, que entrega cada símbolo a la casilla anterior. Toda la tabla retrocede un puesto.",
      }),
    },
  },
};
