import '../lesson/links.ts'
