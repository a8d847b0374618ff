import { defineProblems } from "../../parts/language/problems.js";

export const refuse = defineProblems({
  en: {
    DamagedAssignment: "This link to homework is damaged or cut short. Ask for it again.",
    NewerHomework: "This comes from a newer version of Ten Steps. Reload the page, or use a newer copy.",
    DamagedCode: "This code is damaged or cut short. Ask for it again.",
  },
  zh: {
    DamagedAssignment: "这个作业链接已损坏或不完整，请重新要一份。",
    NewerHomework: "它来自更新版本的十步万度。请刷新页面，或换用新版。",
    DamagedCode: "这个作业码已损坏或不完整，请让学生重发。",
  },
});
