import '../sprint/globals.ts'
