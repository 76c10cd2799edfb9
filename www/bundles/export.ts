import '../export/index.ts'
