export { PortraitButton } from "./PortraitButton";
export { usePortrait } from "./usePortrait";
