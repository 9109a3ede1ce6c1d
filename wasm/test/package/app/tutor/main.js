import "gistmark/element";

const tutor = document.body.appendChild(document.createElement("gistmark-tutor"));
tutor.lesson = {
  version: 1,
  title: "Heart",
  items: [{ id: "a", question: "What does it do?", references: ["It pumps blood."] }],
};
