import '../practice/index.ts'
