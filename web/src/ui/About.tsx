export function About() {
  return (
    <details>
      <summary>About Referee</summary>
      <div class="about stack">
        <p>
          Referee is a free, unofficial tool. It is not made, approved or endorsed by R. Talsorian Games or Monte Cook
          Games, and it does not replace their books.
        </p>
        <p>
          Cyberpunk RED belongs to R. Talsorian Games, and Cyberpunk is a trademark of CD Projekt; see the{" "}
          <a href="https://rtalsoriangames.com/homebrew-content-policy/">Homebrew Content Policy</a>. Cypher belongs to
          Monte Cook Games; see the <a href="https://col.montecookgames.com">Cypher Open License</a>.
        </p>
        <p>
          Referee's own code is under the MIT licence. <a href="/licences.txt">Licences of its fonts and libraries</a>
        </p>
      </div>
    </details>
  );
}
