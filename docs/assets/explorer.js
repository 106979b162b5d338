// Draw the states that builder/explorer.py worked out. No maths of the lesson is here.

for (const form of document.querySelectorAll(".explorer")) {
  const { xs, grid, paths } = JSON.parse(form.querySelector("script").textContent);
  const { theta0, theta1, rate, step, play } = form.elements;
  let timer = null;

  function draw(selector, points) {
    form.querySelector(selector).setAttribute("points", points.join(" "));
  }

  function show([t0, t1, J, g0, g1, curve], trail) {
    for (const [name, value] of Object.entries({ t0, t1, J, g0, g1 })) {
      form.elements[name].value = value.toFixed(4).replace("-", "−");
    }
    draw(".curve", curve.map((h, k) => [xs[k], h / 1000]));
    draw(".trail", trail.map((state) => state.slice(0, 2)));
    const tip = [t0 + g0, t1 + g1];
    const size = Math.min(0.25, Math.hypot(g0, g1) / 2);
    const barb = (turn) => {
      const angle = Math.atan2(g1, g0) + turn;
      return [tip[0] - size * Math.cos(angle), tip[1] - size * Math.sin(angle)];
    };
    draw(".arrow", [[t0, t1], tip, barb(0.5), tip, barb(-0.5)]);
    form.querySelector("circle").setAttribute("cx", t0);
    form.querySelector("circle").setAttribute("cy", t1);
  }

  function showSliders() {
    step.value = 0;
    show(grid.find(([t0, t1]) => t0 === +theta0.value && t1 === +theta1.value), []);
  }

  function showStep() {
    const trail = paths[rate.value].slice(0, +step.value + 1);
    [theta0.value, theta1.value] = trail.at(-1);
    show(trail.at(-1), trail);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  play.addEventListener("click", () => {
    if (timer) return pause();
    if (step.value === step.max) step.value = 0;
    showStep();
    play.textContent = "Pause";
    timer = setInterval(() => {
      step.stepUp();
      showStep();
      if (step.value === step.max) pause();
    }, 150);
  });
  form.addEventListener("input", ({ target }) => {
    pause();
    if (target === theta0 || target === theta1) showSliders();
    else showStep();
  });
  showSliders();
}
