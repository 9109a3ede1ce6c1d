import model from "wink-eng-lite-web-model";
import winkNLP, { type Bow } from "wink-nlp";
import similarity from "wink-nlp/utilities/similarity.js";
import { bySimilarity, type Marker } from "./marker.ts";

export async function start(): Promise<Marker> {
  const { readDoc, its, as } = winkNLP(model, []); // tokens alone: counting words needs no other stage
  const bagOfStems = (text: string): Bow =>
    readDoc(text)
      .tokens()
      .filter((token) => token.out(its.type) !== "punctuation" && !token.out(its.stopWordFlag))
      .out(its.stem, as.bow) as Bow;
  return bySimilarity(bagOfStems, similarity.bow.cosine);
}
