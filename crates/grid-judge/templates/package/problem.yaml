{% import folder ~ "/statement.en.txt" as it %}
name: {{ it.title }}
uuid: {{ {
  "baby-shark": "9a7bcfb2-e5e8-465c-9931-28049ae2974d",
  "simba-solver": "4959e91b-13c9-4937-9014-159ee41ccaf1",
  "boss-loot": "2a7703dc-cac0-4f39-9c37-b6e1b4f66e07",
  "dam-flood": "4a074d53-ed7c-45af-b3bb-995cdcc65e4f",
}[problem] }}
validator_flags: case_sensitive
limits:
  memory: {{ mebibytes }}
