// The page's exercises, without the editor and QuickJS that practice.js also carries.
import '../practice/exercises/index.ts'
