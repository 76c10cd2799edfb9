export { estimateCount } from '../count-shares.ts'
