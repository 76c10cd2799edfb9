import '../page/main.ts'
