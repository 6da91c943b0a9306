declare module "accessible-autocomplete" {
  interface Options<T> {
    element: HTMLElement;
    id: string;
    name: string;
    defaultValue: string;
    minLength: number;
    displayMenu: "inline" | "overlay";
    confirmOnBlur: boolean;
    showNoOptionsFound: boolean;
    source(query: string, show: (results: T[]) => void): void;
    onConfirm(choice: T | undefined): void;
    templates: { inputValue(choice: T | undefined): string; suggestion(choice: T): string };
  }
  export default function accessibleAutocomplete<T>(options: Options<T>): void;
}
